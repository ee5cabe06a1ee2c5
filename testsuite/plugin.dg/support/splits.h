/* A function body in which the plugin always finds something to split.  */

#define SPLITS(x)                                                             \
  union                                                                       \
  {                                                                           \
    unsigned long long whole;                                                 \
    unsigned short part[4];                                                   \
  } u = { x };                                                                \
  u.part[1] += u.part[2];                                                     \
  return u.whole
