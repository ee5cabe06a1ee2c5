// Generates RSA keys, signs messages, sums fractions and converts big integers to decimal with LibTomMath.
// packages: src:libtommath
// flags: -Isrc/libtommath
#include <pre_gen/mpi.c>
#include "driver.h"

enum { PRIME_BYTE_COUNT = 64, MESSAGE_COUNT = 8, FRACTION_COUNT = 250 };

// Exits unless status is MP_OKAY.
static void check_status(mp_err status)
{
  if (status != MP_OKAY) {
    fprintf(stderr, "LibTomMath error: %s\n", mp_error_to_string(status));
    exit(1);
  }
}

// The deterministic random source for mp_rand_source.
static mp_err generate_bytes(void *buffer, size_t size)
{
  for (size_t i = 0; i < size; i++)
    ((unsigned char *)buffer)[i] = get_random();
  return MP_OKAY;
}

// Returns checksum updated with the decimal digits of value.
static uint64_t hash_decimal(uint64_t checksum, const mp_int *value)
{
  char digits[4096];
  check_status(mp_to_radix(value, digits, sizeof digits, NULL, 10));
  return hash_bytes(checksum, digits, strlen(digits));
}

// Generates an RSA key, and returns checksum updated with MESSAGE_COUNT verified signatures.
static uint64_t sign_messages(uint64_t checksum)
{
  mp_int p, q, modulus, totient, public_exponent, private_exponent, message, signature, recovered;
  check_status(mp_init_multi(&p, &q, &modulus, &totient, &public_exponent, &private_exponent, &message,
                             &signature, &recovered, NULL));
  mp_set_u32(&public_exponent, 65537);
  do {
    check_status(mp_prime_rand(&p, 4, 8 * PRIME_BYTE_COUNT, MP_PRIME_2MSB_ON));
    check_status(mp_prime_rand(&q, 4, 8 * PRIME_BYTE_COUNT, MP_PRIME_2MSB_ON));
    check_status(mp_mul(&p, &q, &modulus));
    check_status(mp_decr(&p));
    check_status(mp_decr(&q));
    check_status(mp_lcm(&p, &q, &totient));
  } while (mp_invmod(&public_exponent, &totient, &private_exponent) == MP_VAL);
  for (int i = 0; i < MESSAGE_COUNT; i++) {
    unsigned char bytes[2 * PRIME_BYTE_COUNT - 1];
    generate_bytes(bytes, sizeof bytes);
    check_status(mp_from_ubin(&message, bytes, sizeof bytes));
    check_status(mp_exptmod(&message, &private_exponent, &modulus, &signature));
    check_status(mp_exptmod(&signature, &public_exponent, &modulus, &recovered));
    if (mp_cmp(&message, &recovered) != MP_EQ)
      exit(1);
    checksum = hash_decimal(checksum, &signature);
  }
  mp_clear_multi(&p, &q, &modulus, &totient, &public_exponent, &private_exponent, &message, &signature,
                 &recovered, NULL);
  return checksum;
}

// Returns checksum updated with the sum of FRACTION_COUNT random unit fractions, in lowest terms.
static uint64_t sum_fractions(uint64_t checksum)
{
  mp_int numerator, denominator, divisor;
  check_status(mp_init_multi(&numerator, &denominator, &divisor, NULL));
  mp_set(&denominator, 1);
  for (int i = 0; i < FRACTION_COUNT; i++) {
    mp_digit term_denominator = 1 + get_random() % 10000;
    check_status(mp_mul_d(&numerator, term_denominator, &numerator));
    check_status(mp_add(&numerator, &denominator, &numerator));
    check_status(mp_mul_d(&denominator, term_denominator, &denominator));
    check_status(mp_gcd(&numerator, &denominator, &divisor));
    check_status(mp_div(&numerator, &divisor, &numerator, NULL));
    check_status(mp_div(&denominator, &divisor, &denominator, NULL));
  }
  checksum = hash_decimal(hash_decimal(checksum, &numerator), &denominator);
  mp_clear_multi(&numerator, &denominator, &divisor, NULL);
  return checksum;
}

int main(int argc, char **argv)
{
  int iteration_count = argc > 1 ? atoi(argv[1]) : 12;
  uint64_t checksum = 0;
  mp_rand_source(generate_bytes);
  for (int iteration = 0; iteration < iteration_count; iteration++)
    checksum = sum_fractions(sign_messages(checksum));
  print_checksum(checksum);
  return 0;
}
