/* With no hazard, each transformation applies to its kernel.  */
/* { dg-do run } */

#include "support/driver.h"
