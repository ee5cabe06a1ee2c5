/* { dg-do compile } */

#if !__has_attribute(sroagsa_registers) || !__has_attribute(no_sroagsa)
#error "the attributes are not registered"
#endif

int global __attribute__ ((
    sroagsa_registers));               /* { dg-warning "only to automatic" } */
int data __attribute__ ((no_sroagsa)); /* { dg-warning "only to functions" } */

__attribute__ ((no_sroagsa)) int
f (int parameter __attribute__ ((sroagsa_registers)))
{
  static int kept __attribute__ ((
      sroagsa_registers)); /* { dg-warning "only to automatic" } */
  int local __attribute__ ((sroagsa_registers)) = parameter;
  return local + kept++;
}
