/* An interrupt handler gets no new call.  */
/* { dg-do compile { target { x86_64-*-* && lp64 } } } */
/* { dg-options "-mgeneral-regs-only" } */

struct Big
{
  long a[40];
} *gp, *gq;
__attribute__ ((interrupt)) void
isr (void *f)
{
  struct Big t = *gp;
  *gq = t;
}

/* { dg-final { scan-assembler-not "memmove" } } */
