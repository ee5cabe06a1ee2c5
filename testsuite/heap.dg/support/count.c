/* Counts the calls of glibc's allocator.  This is also valid C++.  */

#include <stddef.h>

#ifdef __cplusplus
extern "C"
{
#endif

  void *__libc_malloc (size_t size);
  void *__libc_calloc (size_t count, size_t size);
  void *__libc_realloc (void *block, size_t size);
  void __libc_free (void *block);

  volatile long allocation_count, release_count;
  /* While this is set, malloc and realloc fail.  */
  volatile bool is_memory_exhausted;

  [[gnu::noipa, gnu::used]] void *
  malloc (size_t size)
  {
    if (is_memory_exhausted)
      return NULL;
    allocation_count = allocation_count + 1;
    return __libc_malloc (size);
  }

  /* This counts as a release of BLOCK and an allocation.  */
  [[gnu::noipa, gnu::used]] void *
  realloc (void *block, size_t size)
  {
    if (is_memory_exhausted)
      return NULL;
    allocation_count = allocation_count + (size || !block);
    release_count = release_count + (block != NULL);
    return __libc_realloc (block, size);
  }

  [[gnu::noipa, gnu::used]] void *
  calloc (size_t count, size_t size)
  {
    allocation_count = allocation_count + 1;
    return __libc_calloc (count, size);
  }

  [[gnu::noipa, gnu::used]] void
  free (void *block)
  {
    release_count = release_count + (block != NULL);
    __libc_free (block);
  }

#ifdef __cplusplus
}
#endif
