/* A factory creates a strategy object that is used once and deleted.  */

#define ROUNDS 4000
#include "driver.h"
#include <memory>

struct tariff
{
  virtual ~tariff () = default;
  virtual uint32_t compute_price (uint32_t minutes) const = 0;
};

struct flat_tariff : tariff
{
  uint32_t price;
  explicit flat_tariff (uint32_t price) : price (price) {}
  uint32_t
  compute_price (uint32_t) const override
  {
    return price;
  }
};

struct metered_tariff : tariff
{
  uint32_t base_price, rate;
  metered_tariff (uint32_t base_price, uint32_t rate)
      : base_price (base_price), rate (rate)
  {
  }
  uint32_t
  compute_price (uint32_t minutes) const override
  {
    return base_price + rate * minutes;
  }
};

static std::unique_ptr<tariff>
create_tariff (uint32_t contract)
{
  if (contract % 16 == 0)
    return std::make_unique<flat_tariff> (contract >> 20);
  return std::make_unique<metered_tariff> (contract >> 24, contract % 16);
}

uint64_t
kernel (const uint32_t *words, int count)
{
  uint64_t sum = 0;
  for (int i = 0; i < count; i++)
    sum += create_tariff (words[i])->compute_price (words[i + 1] % 600);
  return sum;
}
