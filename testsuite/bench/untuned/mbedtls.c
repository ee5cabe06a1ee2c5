// Derives session keys with Mbed TLS, and encrypts, decrypts and hashes records with AES-GCM and ChaCha20-Poly1305.
// packages: src:mbedtls
// flags: -Isrc/mbedtls/include -Isrc/mbedtls/library
// These definitions replace mbedtls/config.h, and select the portable C implementations.
#define MBEDTLS_CONFIG_H
#define MBEDTLS_AES_C
#define MBEDTLS_CHACHA20_C
#define MBEDTLS_CHACHAPOLY_C
#define MBEDTLS_CIPHER_C
#define MBEDTLS_GCM_C
#define MBEDTLS_HKDF_C
#define MBEDTLS_MD_C
#define MBEDTLS_POLY1305_C
#define MBEDTLS_SHA256_C
#include <aes.c>
#include <chacha20.c>
#include <chachapoly.c>
#include <cipher.c>
#include <cipher_wrap.c>
#include <constant_time.c>
#include <gcm.c>
#include <hkdf.c>
#include <md.c>
#include <platform_util.c>
#include <poly1305.c>
#include <sha256.c>
#include "driver.h"

enum { KEY_SIZE = 32, NONCE_SIZE = 12, TAG_SIZE = 16, DIGEST_SIZE = 32, MAXIMUM_RECORD_SIZE = 16384 };
enum { RECORD_COUNT = 40 };

static void check_status(int status)
{
  if (status)
    exit(1);
}

static void generate_bytes(unsigned char *bytes, size_t size)
{
  for (size_t i = 0; i < size; i++)
    bytes[i] = get_random();
}

// Encrypts and decrypts RECORD_COUNT prefixes of payload, and returns checksum updated with their tags and digest.
static uint64_t run_session(uint64_t checksum, mbedtls_cipher_type_t cipher_type, const unsigned char *payload)
{
  unsigned char secret[KEY_SIZE], key[KEY_SIZE], digest[DIGEST_SIZE];
  generate_bytes(secret, sizeof secret);
  check_status(mbedtls_hkdf(mbedtls_md_info_from_type(MBEDTLS_MD_SHA256), NULL, 0, secret, sizeof secret, NULL, 0,
                            key, sizeof key));
  mbedtls_cipher_context_t cipher;
  mbedtls_cipher_init(&cipher);
  check_status(mbedtls_cipher_setup(&cipher, mbedtls_cipher_info_from_type(cipher_type)));
  check_status(mbedtls_cipher_setkey(&cipher, key, 8 * KEY_SIZE, MBEDTLS_ENCRYPT));
  mbedtls_sha256_context hash;
  mbedtls_sha256_init(&hash);
  check_status(mbedtls_sha256_starts_ret(&hash, 0));
  for (int i = 0; i < RECORD_COUNT; i++) {
    static unsigned char encrypted[MAXIMUM_RECORD_SIZE + TAG_SIZE], decrypted[MAXIMUM_RECORD_SIZE];
    size_t size = get_random() % 8 ? 40 + get_random() % 1400 : MAXIMUM_RECORD_SIZE, encrypted_size, decrypted_size;
    unsigned char nonce[NONCE_SIZE], header[] = {23, 3, 3, size >> 8, size & 255};
    generate_bytes(nonce, sizeof nonce);
    check_status(mbedtls_cipher_auth_encrypt_ext(&cipher, nonce, sizeof nonce, header, sizeof header, payload, size,
                                                 encrypted, sizeof encrypted, &encrypted_size, TAG_SIZE));
    check_status(mbedtls_cipher_auth_decrypt_ext(&cipher, nonce, sizeof nonce, header, sizeof header, encrypted,
                                                 encrypted_size, decrypted, sizeof decrypted, &decrypted_size,
                                                 TAG_SIZE));
    check_status(mbedtls_sha256_update_ret(&hash, decrypted, decrypted_size));
    checksum = hash_bytes(checksum, encrypted + size, TAG_SIZE);
  }
  check_status(mbedtls_sha256_finish_ret(&hash, digest));
  mbedtls_sha256_free(&hash);
  mbedtls_cipher_free(&cipher);
  return hash_bytes(checksum, digest, sizeof digest);
}

int main(int argc, char **argv)
{
  int session_count = argc > 1 ? atoi(argv[1]) : 160;
  uint64_t checksum = 0;
  static unsigned char payload[MAXIMUM_RECORD_SIZE];
  generate_bytes(payload, sizeof payload);
  for (int i = 0; i < session_count; i++)
    checksum = run_session(checksum, i % 2 ? MBEDTLS_CIPHER_CHACHA20_POLY1305 : MBEDTLS_CIPHER_AES_256_GCM, payload);
  print_checksum(checksum);
  return 0;
}
