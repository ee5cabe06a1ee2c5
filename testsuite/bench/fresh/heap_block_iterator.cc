// A factory returns one of two iterators, which virtual methods modify.

#define ROUNDS 1000
#include "driver.h"
#define NDEBUG
#include <cassert>
#include <memory>
#include <vector>

struct Iterator
{
  virtual ~Iterator () = default;
  virtual bool is_valid () const = 0;
  virtual void seek_key (uint32_t key) = 0;
  virtual uint32_t get_key () const = 0;
};

struct EmptyIterator final : Iterator
{
  bool
  is_valid () const override
  {
    return false;
  }

  void
  seek_key (uint32_t) override
  {
  }

  uint32_t
  get_key () const override
  {
    return 0;
  }
};

struct BlockIterator final : Iterator
{
  const uint32_t *keys;
  size_t count, index;

  BlockIterator (const uint32_t *k, size_t n) : keys (k), count (n), index (n)
  {
  }

  bool
  is_valid () const override
  {
    return index < count;
  }

  void
  seek_key (uint32_t key) override
  {
    for (index = 0; index < count && keys[index] < key; index++)
      {
      }
  }

  uint32_t
  get_key () const override
  {
    assert (is_valid ());
    return keys[index];
  }
};

struct Block
{
  std::vector<uint32_t> keys;

  std::unique_ptr<Iterator>
  create_iterator () const
  {
    if (keys.empty ())
      return std::make_unique<EmptyIterator> ();
    return std::make_unique<BlockIterator> (keys.data (), keys.size ());
  }
};

OPAQUE uint32_t
find_key (const Block &index, const std::vector<Block> &blocks, uint32_t key)
{
  auto outer = index.create_iterator ();
  outer->seek_key (key);
  if (!outer->is_valid ())
    return 0;
  auto inner = blocks[outer->get_key () / 800].create_iterator ();
  inner->seek_key (key);
  return inner->is_valid () ? inner->get_key () : 0;
}

uint64_t
kernel (const uint32_t *words, int count)
{
  static const Block index = { { 799, 1599, 2399 } };
  static const std::vector<Block> blocks
      = { { { 1, 300, 799 } }, { { 800, 1599 } }, { { 1600, 2000, 2399 } } };
  uint64_t sum = 0;
  for (int i = 0; i < count; i++)
    sum += find_key (index, blocks, (words[0] + i) % 2500);
  return sum;
}
