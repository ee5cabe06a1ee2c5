// Runs transactions of insertions, lookups, deletions and range scans on an in-memory LMDB database.
// packages: src:lmdb
// flags: -DNDEBUG -pthread -Isrc/lmdb/libraries/liblmdb
#include <mdb.c>
#include <midl.c>
#include "driver.h"

enum { OPERATION_COUNT = 5000, SCAN_LENGTH = 20 };

// Runs one operation on a random key, updates checksum with the records read and returns the LMDB status.
static int run_operation(MDB_cursor *cursor, uint64_t *checksum)
{
  char key_text[32], record[128];
  char *end = stpcpy(key_text, get_random_word());
  *end++ = '/';
  *end++ = 'a' + get_random() % 26;
  MDB_val key = { end - key_text, key_text }, value;
  unsigned percentile = get_random() % 100;
  if (percentile < 35) {
    end = record;
    for (int word_count = 2 + get_random() % 8; word_count > 0; word_count--)
      end = stpcpy(end, get_random_word()) + 1;
    value = (MDB_val){ end - record, record };
    return mdb_cursor_put(cursor, &key, &value, 0);
  }
  if (percentile < 45)
    return mdb_del(mdb_cursor_txn(cursor), mdb_cursor_dbi(cursor), &key, NULL);
  if (percentile < 90) {
    int status = mdb_get(mdb_cursor_txn(cursor), mdb_cursor_dbi(cursor), &key, &value);
    if (!status)
      *checksum = hash_bytes(*checksum, value.mv_data, value.mv_size);
    return status;
  }
  int status = mdb_cursor_get(cursor, &key, &value, MDB_SET_RANGE);
  for (int i = 0; i < SCAN_LENGTH && !status; i++) {
    *checksum = hash_integer(*checksum, value.mv_size);
    status = mdb_cursor_get(cursor, &key, &value, MDB_NEXT);
  }
  return status;
}

int main(int argc, char **argv)
{
  uint64_t checksum = 0;
  char path[32];
  snprintf(path, sizeof path, "/proc/self/fd/%d", memfd_create("lmdb", 0));
  MDB_env *environment;
  if (mdb_env_create(&environment) || mdb_env_set_mapsize(environment, 64 << 20)
      || mdb_env_open(environment, path, MDB_NOSUBDIR | MDB_NOLOCK | MDB_NOSYNC | MDB_WRITEMAP, 0600))
    return 1;
  for (int transaction_count = argc > 1 ? atoi(argv[1]) : 280; transaction_count > 0; transaction_count--) {
    MDB_txn *transaction;
    MDB_dbi database;
    MDB_cursor *cursor;
    if (mdb_txn_begin(environment, NULL, 0, &transaction) || mdb_dbi_open(transaction, NULL, 0, &database)
        || mdb_cursor_open(transaction, database, &cursor))
      return 1;
    for (int i = 0; i < OPERATION_COUNT; i++) {
      int status = run_operation(cursor, &checksum);
      if (status && status != MDB_NOTFOUND)
        return 1;
    }
    mdb_cursor_close(cursor);
    if (mdb_txn_commit(transaction))
      return 1;
  }
  mdb_env_close(environment);
  print_checksum(checksum);
  return 0;
}
