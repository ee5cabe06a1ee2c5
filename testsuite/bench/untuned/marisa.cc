// Builds succinct tries of generated phrases with marisa-trie, and runs exact, reverse, prefix and predictive queries.
// packages: src:marisa
// flags: -Isrc/marisa/include -Isrc/marisa/lib
#include <marisa/agent.cc>
#include <marisa/grimoire/io/mapper.cc>
#include <marisa/grimoire/io/reader.cc>
#include <marisa/grimoire/io/writer.cc>
#include <marisa/grimoire/trie/louds-trie.cc>
#include <marisa/grimoire/trie/tail.cc>
#include <marisa/grimoire/vector/bit-vector.cc>
#include <marisa/keyset.cc>
#include <marisa/trie.cc>
#include <string>
#include <vector>
#include "driver.h"

enum { PHRASE_COUNT = 30000, MAXIMUM_COMPLETION_COUNT = 10 };

// Returns PHRASE_COUNT phrases of 1 to 4 words, with duplicates.
static std::vector<std::string> generate_phrases()
{
  std::vector<std::string> phrases(PHRASE_COUNT);
  for (auto &phrase : phrases) {
    phrase = get_random_word();
    for (int word_count = get_random() % 4; word_count > 0; word_count--)
      phrase.append(" ").append(get_random_word());
  }
  return phrases;
}

// Builds a trie of new phrases, and returns checksum updated with the results of PHRASE_COUNT queries of each kind.
static uint64_t build_and_query(uint64_t checksum)
{
  auto phrases = generate_phrases();
  marisa::Keyset keyset;
  for (const auto &phrase : phrases)
    keyset.push_back(phrase.data(), phrase.size());
  marisa::Trie trie;
  trie.build(keyset);
  checksum = hash_integer(checksum, trie.num_nodes());
  marisa::Agent agent;
  for (const auto &phrase : phrases) {
    agent.set_query(phrase.data(), phrase.size());
    if (!trie.lookup(agent))
      exit(1);
    checksum = hash_integer(checksum, agent.key().id());
    agent.set_query(size_t{get_random() % trie.num_keys()});
    trie.reverse_lookup(agent);
    checksum = hash_bytes(checksum, agent.key().ptr(), agent.key().length());
    agent.set_query(phrase.data(), phrase.size());
    while (trie.common_prefix_search(agent))
      checksum = hash_integer(checksum, agent.key().id());
    agent.set_query(phrase.data(), 1 + get_random() % phrase.size());
    for (int i = 0; i < MAXIMUM_COMPLETION_COUNT && trie.predictive_search(agent); i++)
      checksum = hash_integer(checksum, agent.key().id());
  }
  return checksum;
}

int main(int argc, char **argv)
{
  int trie_count = argc > 1 ? atoi(argv[1]) : 2;
  uint64_t checksum = 0;
  for (int i = 0; i < trie_count; i++)
    checksum = build_and_query(checksum);
  print_checksum(checksum);
  return 0;
}
