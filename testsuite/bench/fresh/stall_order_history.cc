// An order book that appends each updated order to a history.
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

struct order
{
  std::int64_t id;
  double price;
  std::int32_t quantity, fill_count;
  std::int64_t time;
};

class order_book
{
public:
  std::vector<order> orders{ 256 }, history;

  [[gnu::noinline]] void
  fill (unsigned index, int quantity, std::int64_t time)
  {
    order &item = orders[index % 256];
    item.quantity -= quantity;
    item.time = time;
    history.push_back (item);
  }
};

int
main (int argc, char **argv)
{
  order_book book;
  std::uint64_t checksum = 0;
  for (long round = argc > 1 ? std::atol (argv[1]) : 40000; round > 0; round--)
    {
      book.history.clear ();
      for (unsigned i = 0; i < 800; i++)
        book.fill (i * 7, static_cast<int> (i % 5), round);
      checksum = checksum * 31 + book.history[round % 800].quantity;
    }
  std::printf ("%016llx\n", static_cast<unsigned long long> (checksum));
}
