/* { dg-options "-fplugin-arg-sroagsa-sroa-promot=1 -fplugin-arg-sroagsa-gsa-lower=some" } */
/* { dg-additional-options "-fplugin-arg-sroagsa-limit=-1 -fplugin-arg-sroagsa-sroa" } */
/* { dg-additional-options "-fplugin-arg-sroagsa-disable=split,pakc" } */
/* { dg-additional-options "-fplugin-arg-sroagsa-gsa-json=1" } */
/* { dg-error "unknown argument 'sroa-promot'; did you mean 'sroa-promote'" "key" { target *-*-* } 0 } */
/* { dg-error "bad value 'some' for 'gsa-lower'" "choice" { target *-*-* } 0 } */
/* { dg-error "bad value '-1' for 'limit'" "number" { target *-*-* } 0 } */
/* { dg-error "'sroa' needs a value" "no value" { target *-*-* } 0 } */
/* { dg-error "unknown transformation 'pakc'; did you mean 'pack'" "name" { target *-*-* } 0 } */
/* { dg-error "'gsa-json' takes no value" "flag" { target *-*-* } 0 } */
int unused;
