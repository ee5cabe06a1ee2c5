#define CHECK(condition) ((condition) ? (void)0 : __builtin_abort ())
#define KERNEL __attribute__ ((noipa))
