#ifdef __cplusplus
#include <new>
#endif
#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

typedef uint8_t u8;
typedef uint16_t u16;
typedef uint32_t u32;
typedef uint64_t u64;
typedef int8_t s8;
typedef int16_t s16;
typedef int32_t s32;
typedef int64_t s64;
typedef u8 any8;
typedef u16 any16 __attribute__ ((may_alias, aligned (1)));
typedef u32 any32 __attribute__ ((may_alias, aligned (1)));
typedef u64 any64 __attribute__ ((may_alias, aligned (1)));

#define OPAQUE __attribute__ ((noipa))
#define NOINLINE __attribute__ ((noinline))
#define COLD __attribute__ ((noinline, cold))
#define USED __attribute__ ((used))
#define INLINE inline __attribute__ ((always_inline))
#define UNOPTIMIZED __attribute__ ((noipa, optimize (0)))
#define PACKED __attribute__ ((packed))
#define VECTOR(size) __attribute__ ((vector_size (size), aligned (size)))
#define SIZE_IS(type, size) extern char size_is[sizeof (type) == size ? 1 : -1]
#define UNLIKELY(condition) __builtin_expect (condition, 0)
#define MIX(hash, value) ((hash) * 0x100000001b3 + (value))

static u64 sink;

/* The end of a read-only page that an inaccessible page follows.  */
static char *page_end;
#define last_bytes(count) (page_end - (count))
#define last_elements(type, count) ((const type *)page_end - (count))

static OPAQUE void
fill_with_random_bytes (void *address, size_t size, u64 seed)
{
  for (size_t i = 0; i < size; i++)
    ((u8 *)address)[i] = (seed + i) * 0x9e3779b97f4a7c15 >> 56;
}

static OPAQUE void
store_pointer (void **slot, void *address)
{
  *slot = address;
}

static NOINLINE void *
return_pointer (void *address)
{
  return address;
}

#ifdef __cplusplus
static OPAQUE void
throw_if (bool condition)
{
  if (condition)
    throw 1;
}

template <typename Action> struct guard
{
  Action action;
  ~guard () { action (); }
};

template <typename Action>
static guard<Action>
make_guard (Action action)
{
  return { action };
}
#endif

static UNOPTIMIZED void
map_page (void)
{
  enum
  {
    PAGE = 65536
  };
  char *page = (char *)mmap (0, 2 * PAGE, PROT_READ | PROT_WRITE,
                             MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  for (unsigned i = PAGE - 4096; i < PAGE; i++)
    page[i] = (char)(i * 2654435761u >> 13);
  page_end = page + PAGE;
  mprotect (page, PAGE, PROT_READ);
  mprotect (page_end, PAGE, PROT_NONE);
}

static UNOPTIMIZED void
run_program (int seed, u64 (*program) (u64, u64))
{
  u64 hash = sink = 0;
  for (u64 iteration = 0, x = 1; iteration < 40; iteration++)
    {
      x = x * 6364136223846793005 + 1442695040888963407;
      hash = MIX (hash, program (x ^ x >> 29, x >> (iteration + 17)));
    }
  printf ("%d %llx\n", seed, (unsigned long long)MIX (hash, sink));
  fflush (stdout);
}
