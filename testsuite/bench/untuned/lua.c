// Runs a script of table, string, closure and coroutine operations in the Lua 5.4 interpreter.
// packages: liblua5.4-dev src:lua5.4
// flags: -DLUA_USE_POSIX -Isrc/lua5.4/src
// Fixed seeds make string hashes and the pivots of table.sort the same in each run.
#define luai_makeseed(state) 1u
#define l_randomizePivot() 1u
#define LUA_CORE
#define LUA_LIB
#include <lapi.c>
#include <lauxlib.c>
#include <lbaselib.c>
#include <lcode.c>
#include <lcorolib.c>
#include <lctype.c>
#include <ldebug.c>
#include <ldo.c>
#include <ldump.c>
#include <lfunc.c>
#include <lgc.c>
#include <llex.c>
#include <lmathlib.c>
#include <lmem.c>
#include <lobject.c>
#include <lopcodes.c>
#include <lparser.c>
#include <lstate.c>
#include <lstring.c>
#include <lstrlib.c>
#include <ltable.c>
#include <ltablib.c>
#include <ltm.c>
#include <lundump.c>
#include <lvm.c>
#include <lzio.c>
#include "driver.h"

static const char script[] =
  "local text = ...\n"
  "local checksum = 0\n"
  "local function add(value) checksum = (checksum * 31 + value) % 1000000007 end\n"
  // Word frequencies, sorted.
  "local counts, words = {}, {}\n"
  "for word in text:gmatch('%a+') do\n"
  "  if not counts[word] then words[#words + 1] = word end\n"
  "  counts[word] = (counts[word] or 0) + 1\n"
  "end\n"
  "table.sort(words, function(a, b)\n"
  "  if counts[a] ~= counts[b] then return counts[a] > counts[b] end\n"
  "  return a < b\n"
  "end)\n"
  "local lines = {}\n"
  "for rank, word in ipairs(words) do\n"
  "  lines[rank] = string.format('%d %s', rank, word:upper()) .. '=' .. counts[word]\n"
  "end\n"
  "add(#table.concat(lines, '\\n'):gsub('(%u+)=(%d+)', '%2:%1;'))\n"
  // Objects with metatables.
  "local Vector = {}\n"
  "Vector.__index = Vector\n"
  "local function make_vector(x, y) return setmetatable({x = x, y = y}, Vector) end\n"
  "function Vector.__add(a, b) return make_vector(a.x + b.x, a.y + b.y) end\n"
  "function Vector:scale(factor) return make_vector(self.x * factor, self.y * factor) end\n"
  "function Vector:get_length() return math.sqrt(self.x * self.x + self.y * self.y) end\n"
  "local position, velocity = make_vector(1, 0), make_vector(0, 1)\n"
  "for step = 1, 3000 do\n"
  "  velocity = velocity + position:scale(-0.01 / position:get_length() ^ 3)\n"
  "  position = position + velocity:scale(0.01)\n"
  "end\n"
  "add(math.floor(position.x * 1e6))\n"
  // A search tree, traversed by a coroutine.
  "local function insert(node, key)\n"
  "  if not node then return {key = key} end\n"
  "  if key < node.key then node.left = insert(node.left, key)\n"
  "  else node.right = insert(node.right, key) end\n"
  "  return node\n"
  "end\n"
  "local function traverse(node)\n"
  "  if node then traverse(node.left) coroutine.yield(node.key) traverse(node.right) end\n"
  "end\n"
  "local root\n"
  "for number in text:gmatch('%d+') do root = insert(root, tonumber(number)) end\n"
  "for key in coroutine.wrap(function() traverse(root) end) do add(key) end\n"
  // Edit distances.
  "for index = 2, 300 do\n"
  "  local a, b, previous = words[index - 1], words[index], {}\n"
  "  for j = 0, #b do previous[j + 1] = j end\n"
  "  for i = 1, #a do\n"
  "    local row = {i}\n"
  "    for j = 1, #b do\n"
  "      local cost = a:byte(i) == b:byte(j) and 0 or 1\n"
  "      row[j + 1] = math.min(previous[j + 1] + 1, row[j] + 1, previous[j] + cost)\n"
  "    end\n"
  "    previous = row\n"
  "  end\n"
  "  add(previous[#b + 1])\n"
  "end\n"
  "return checksum\n";

int main(int argc, char **argv)
{
  static const luaL_Reg libraries[] = {{"_G", luaopen_base}, {"coroutine", luaopen_coroutine},
    {"math", luaopen_math}, {"string", luaopen_string}, {"table", luaopen_table}};
  static char text[1 << 17];
  int iteration_count = argc > 1 ? atoi(argv[1]) : 22;
  uint64_t checksum = 0;
  lua_State *state = luaL_newstate();
  for (size_t i = 0; i < sizeof libraries / sizeof *libraries; i++)
    luaL_requiref(state, libraries[i].name, libraries[i].func, 1);
  for (int iteration = 0; iteration < iteration_count; iteration++) {
    size_t size = 0;
    for (int i = 0; i < 10000; i++)
      size += i % 8 ? sprintf(text + size, "%s ", get_random_word())
                    : sprintf(text + size, "%u\n", get_random() % 100000);
    if (luaL_loadstring(state, script) != LUA_OK)
      return 1;
    lua_pushlstring(state, text, size);
    if (lua_pcall(state, 1, 1, 0) != LUA_OK)
      return 1;
    checksum = hash_integer(checksum, lua_tointeger(state, -1));
    lua_pop(state, 1);
  }
  lua_close(state);
  print_checksum(checksum);
  return 0;
}
