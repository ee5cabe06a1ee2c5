// Simplifies and solves generated graph coloring and random 3-SAT problems with MiniSat.
// packages: src:minisat2
// flags: -DNDEBUG -Wno-reserved-user-defined-literal -ffp-contract=off -Isrc/minisat2
#include <minisat/core/Solver.cc>
// Both solver sources define the file-scope name _cat.
#define _cat simplifier_category
#include <minisat/simp/SimpSolver.cc>
#include <minisat/utils/System.cc>
#include "driver.h"

enum { VERTEX_COUNT = 60, EDGE_COUNT = 255, COLOR_COUNT = 4, VARIABLE_COUNT = 150, CLAUSE_COUNT = 639 };

// Adds clauses that require a coloring of a random graph with COLOR_COUNT colors to solver.
static void add_coloring_problem(SimpSolver &solver)
{
  Lit has_color[VERTEX_COUNT][COLOR_COUNT];
  for (auto &literals : has_color) {
    vec<Lit> clause;
    for (Lit &literal : literals) {
      literal = mkLit(solver.newVar());
      for (int i = 0; i < clause.size(); i++)
        solver.addClause(~clause[i], ~literal);
      clause.push(literal);
    }
    solver.addClause(clause);
  }
  for (int edge = 0; edge < EDGE_COUNT; edge++) {
    int source = get_random() % VERTEX_COUNT;
    int target = (source + 1 + get_random() % (VERTEX_COUNT - 1)) % VERTEX_COUNT;
    for (int color = 0; color < COLOR_COUNT; color++)
      solver.addClause(~has_color[source][color], ~has_color[target][color]);
  }
}

// Adds CLAUSE_COUNT random clauses of three literals to solver.
static void add_random_problem(SimpSolver &solver)
{
  for (int i = 0; i < VARIABLE_COUNT; i++)
    solver.newVar();
  for (int i = 0; i < CLAUSE_COUNT; i++) {
    vec<Lit> clause;
    while (clause.size() < 3)
      clause.push(toLit(get_random() % (2 * VARIABLE_COUNT)));
    solver.addClause(clause);
  }
}

int main(int argc, char **argv)
{
  int problem_count = argc > 1 ? atoi(argv[1]) : 44;
  uint64_t checksum = 0;
  for (int i = 0; i < problem_count; i++) {
    SimpSolver solver;
    if (i % 2)
      add_random_problem(solver);
    else
      add_coloring_problem(solver);
    checksum = hash_integer(checksum, solver.solve());
    checksum = hash_integer(checksum, solver.conflicts);
    for (int variable = 0; variable < solver.model.size(); variable++)
      checksum = hash_integer(checksum, solver.modelValue(variable) == l_True);
  }
  print_checksum(checksum);
  return 0;
}
