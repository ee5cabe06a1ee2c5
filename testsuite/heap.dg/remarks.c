/* Each allocation that stays gets a remark with its cause.  */
/* { dg-options "-O2" } */

#include <stdlib.h>
#include <string.h>

void consume (char *block);
char *global;

#define DEFINE(name, size, statement)                                         \
  char *name (size_t length, size_t index, int condition)                     \
  {                                                                           \
    char *block = malloc (size);                                              \
    memset (block, 1, length);                                                \
    statement;                                                                \
    index = block[index];                                                     \
    free (block);                                                             \
    return (char *)index;                                                     \
  }

DEFINE (return_block, length, if (condition) return block)
DEFINE (store_block, length, global = block)
DEFINE (pass_block, length, consume (block))
DEFINE (use_large_block, 1025, )
DEFINE (recurse, length, if (condition) recurse (index, length, condition - 1))
DEFINE (wipe_block, length, __asm__ volatile ("" : : : "memory"))
DEFINE (pass_to_asm, length, __asm__ volatile ("" : : "r"(block)))
DEFINE (read_volatile, length, *(volatile char *)block)
DEFINE (hash_address, length, index = (size_t)block % 7)
[[gnu::no_stack_protector]] DEFINE (omit_protector, length, )

    /* { dg-final { scan-tree-dump-times {stays on the heap: it is reachable from the result} 1 "heap-details" } } */
    /* { dg-final { scan-tree-dump-times {stays on the heap: it is reachable from memory} 1 "heap-details" } } */
    /* { dg-final { scan-tree-dump-times {may capture or free it \('consume'\)} 1 "heap-details" } } */
    /* { dg-final { scan-tree-dump-times {stays on the heap: it is too large} 1 "heap-details" } } */
    /* { dg-final { scan-tree-dump-times {stays on the heap: the function is recursive} 1 "heap-details" } } */
    /* { dg-final { scan-tree-dump-times {stays on the heap: it may be a secret} 1 "heap-details" } } */
    /* { dg-final { scan-tree-dump-times {no stack protector is available} 1 "heap-details" } } */
    /* { dg-final { scan-tree-dump-times {stays on the heap: it is reachable from an operand of an asm} 1 "heap-details" } } */
    /* { dg-final { scan-tree-dump-times {stays on the heap: it is reachable from a volatile access} 1 "heap-details" } } */
    /* { dg-final { scan-tree-dump-times {stays on the heap: it is reachable from an address that is used in integer} 1 "heap-details" } } */
    /* { dg-final { scan-tree-dump-not {moved a} "heap-details" } } */
