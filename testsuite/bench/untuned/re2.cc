// Compiles regular expressions with RE2, and searches, splits and rewrites generated log lines.
// packages: libre2-dev src:re2
// flags: -DNDEBUG -Isrc/re2 -l:libre2.a
// The source package omits the generated character tables: they come from libre2.a.
#include <re2/bitstate.cc>
#include <re2/compile.cc>
#include <re2/dfa.cc>
// Several files use the names Mark and ExtraDebug.
#undef Mark
#define ExtraDebug nfa_ExtraDebug
#include <re2/nfa.cc>
#undef ExtraDebug
#define ExtraDebug onepass_ExtraDebug
#include <re2/onepass.cc>
#include <re2/parse.cc>
#include <re2/prog.cc>
#include <re2/re2.cc>
#include <re2/regexp.cc>
#include <re2/simplify.cc>
#include <re2/stringpiece.cc>
#include <re2/tostring.cc>
#include <util/rune.cc>
#include <util/strutil.cc>
#include "driver.h"

static std::string generate_line()
{
  std::string line;
  for (int i = 0; i < 4; i++)
    line.append(std::to_string(get_random() % 256)).append(i < 3 ? "." : " ");
  line += get_random() % 4 ? "GET " : "POST ";
  for (int depth = 1 + get_random() % 4; depth > 0; depth--)
    line.append("/").append(get_random_word());
  line.append(get_random() % 8 ? " 200 " : " 404 ").append(std::to_string(get_random() % 50000));
  for (int word_count = 2 + get_random() % 10; word_count > 0; word_count--) {
    line.append(" ").append(get_random_word());
    if (get_random() % 12 == 0)
      line.append("@").append(get_random_word()).append(".org");
  }
  return line;
}

int main(int argc, char **argv)
{
  int iteration_count = argc > 1 ? atoi(argv[1]) : 100;
  uint64_t checksum = 0;
  for (int iteration = 0; iteration < iteration_count; iteration++) {
    std::string keywords = "(?i)\\b(?:error";
    for (int i = 0; i < 20; i++)
      keywords.append("|").append(get_random_word());
    RE2 keyword(keywords + ")\\b"), address("(\\w+)@(\\w+)\\.(?:org|com)"), suffix("([a-z]+?)(ing|ed|es|s)\\b");
    RE2 request("(\\d{1,3})(?:\\.\\d{1,3}){3} (GET|POST) (\\S+) (\\d+) (\\d+) .*");
    for (int i = 0; i < 1000; i++) {
      std::string line = generate_line();
      re2::StringPiece input(line), method, path, stem;
      int network, status, size;
      if (!RE2::FullMatch(line, request, &network, &method, &path, &status, &size))
        return 1;
      checksum = hash_integer(checksum, network + method.size() + path.size() + status + size);
      checksum = hash_integer(checksum, RE2::PartialMatch(line, keyword));
      while (RE2::FindAndConsume(&input, suffix, &stem))
        checksum = hash_integer(checksum, stem.size());
      if (RE2::GlobalReplace(&line, address, "\\1 at \\2"))
        checksum = hash_bytes(checksum, line.data(), line.size());
    }
  }
  print_checksum(checksum);
  return 0;
}
