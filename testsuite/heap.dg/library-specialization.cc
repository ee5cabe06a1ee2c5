/* A specialization or an instance in namespace std may call the program's own
   functions, so its callers may be recursive.  */
/* { dg-final { scan-tree-dump-not "moved allocations" "heap-details" } } */
/* { dg-final { scan-tree-dump-times "may be recursive" 2 "heap-details" } } */

#include <cstdlib>
#include <cstring>
#include <functional>
#include <vector>

struct node
{
  node (const node &);
  const char *name;
};

template <> struct std::hash<node>
{
  std::size_t operator() (const node &) const;
};

extern template class std::vector<node>;

[[gnu::always_inline]] static inline std::size_t
parse_name (const node &item)
{
  char *name = strdup (item.name);
  std::size_t value = std::strtoul (name, nullptr, 10);
  std::free (name);
  return value;
}

std::size_t
hash_children (const node &item)
{
  return parse_name (item) + std::hash<node>{}(item);
}

std::size_t
copy_children (const node &item, std::vector<node> &children)
{
  children.insert (children.begin (), 3, item);
  return parse_name (item);
}
