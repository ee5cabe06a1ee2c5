/* Memory that lives for one iteration over a function.  */

#ifndef SROAGSA_SUPPORT_POOL_H
#define SROAGSA_SUPPORT_POOL_H

#include <stddef.h>

/* Return SIZE zeroed bytes, which are valid until pool_release.  */
void *pool_allocate (size_t size);
const char *pool_format (const char *format, ...)
    __attribute__ ((format (printf, 1, 2)));
void pool_release (void);

#define POOL_NEW(type, count) ((type *)pool_allocate (sizeof (type) * (count)))

/* A growing array in the pool; all zeros is an empty one.  */
#define LIST(type)                                                            \
  struct                                                                      \
  {                                                                           \
    type *at;                                                                 \
    size_t count;                                                             \
  }

/* Return ITEMS, or a copy of them, with capacity for COUNT + 1 of
   ITEM_SIZE.  */
void *pool_reserve (void *items, size_t count, size_t item_size);

#define APPEND(list, ...)                                                     \
  ((list).at = pool_reserve ((list).at, (list).count, sizeof *(list).at),     \
   (list).at[(list).count] = (__VA_ARGS__), (void)(list).count++)

/* Loop over a list of pointers to TYPE, which may grow meanwhile.  */
#define FOR_EACH(type, item, list)                                            \
  for (size_t item##_index = 0, item##_go = 1; item##_go; item##_go = 0)      \
    for (type * item;                                                         \
         item##_index < (list).count && (item = (list).at[item##_index], 1);  \
         item##_index++)

#endif
