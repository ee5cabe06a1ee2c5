// Matches, amends, cancels and expires generated limit orders in an order book of Boost.MultiIndex.
// packages: libboost1.74-dev
// flags: -DNDEBUG
#include <boost/multi_index/composite_key.hpp>
#include <boost/multi_index/hashed_index.hpp>
#include <boost/multi_index/key.hpp>
#include <boost/multi_index/ordered_index.hpp>
#include <boost/multi_index/sequenced_index.hpp>
#include <boost/multi_index_container.hpp>
#include <algorithm>
#include <string>
#include "driver.h"

namespace mi = boost::multi_index;

enum { INSTRUMENT_COUNT = 16, MAXIMUM_ORDER_COUNT = 5000 };

struct Order {
  uint32_t id;
  int instrument;
  bool is_buy;
  // Negated for a buy order, so that the best price of each side sorts first.
  int signed_price;
  int quantity;
  std::string account;
};

using OrderBook = mi::multi_index_container<Order, mi::indexed_by<
  mi::hashed_unique<mi::tag<struct ById>, mi::key<&Order::id>>,
  mi::ordered_non_unique<mi::tag<struct ByPrice>, mi::key<&Order::instrument, &Order::is_buy, &Order::signed_price>>,
  mi::ordered_non_unique<mi::tag<struct ByAccount>, mi::key<&Order::account>>,
  mi::sequenced<mi::tag<struct ByArrival>>>>;

// Matches order against book and inserts its remainder.  Returns checksum updated with the trades.
static uint64_t submit_order(uint64_t checksum, OrderBook &book, Order order)
{
  auto &price_index = book.get<ByPrice>();
  auto [best, end] = price_index.equal_range(std::make_tuple(order.instrument, !order.is_buy));
  while (order.quantity && best != end && best->signed_price + order.signed_price <= 0) {
    int traded_quantity = std::min(order.quantity, best->quantity);
    checksum = hash_integer(hash_integer(checksum, best->id), traded_quantity);
    order.quantity -= traded_quantity;
    if (traded_quantity == best->quantity)
      best = price_index.erase(best);
    else
      price_index.modify(best, [=](Order &resting) { resting.quantity -= traded_quantity; });
  }
  if (order.quantity)
    book.insert(std::move(order));
  if (book.size() > MAXIMUM_ORDER_COUNT)
    book.get<ByArrival>().pop_front();
  return checksum;
}

int main(int argc, char **argv)
{
  int event_count = argc > 1 ? atoi(argv[1]) : 800000;
  uint64_t checksum = 0;
  uint32_t next_id = 0;
  OrderBook book;
  for (int event = 0; event < event_count; event++) {
    int event_kind = get_random() % 100;
    if (event_kind < 55) {
      int instrument = get_random() % INSTRUMENT_COUNT;
      bool is_buy = get_random() % 2;
      int signed_price = (is_buy ? -10000 : 10000) + int(get_random() % 50) - 8;
      int quantity = 10 + get_random() % 50 * 10;
      checksum = submit_order(checksum, book, {next_id++, instrument, is_buy, signed_price, quantity, get_random_word()});
    } else if (event_kind < 98) {
      auto order = book.find(next_id - 1 - get_random() % 2000);
      if (order == book.end())
        continue;
      if (event_kind < 82)
        book.erase(order);
      else
        book.modify(order, [](Order &amended) { amended.signed_price += 1 + get_random() % 3; });
    } else {
      auto [order, end] = book.get<ByAccount>().equal_range(std::string(get_random_word()));
      int64_t exposure = 0;
      for (; order != end; ++order)
        exposure += order->signed_price * order->quantity;
      checksum = hash_integer(checksum, exposure);
    }
  }
  print_checksum(hash_integer(checksum, book.size()));
  return 0;
}
