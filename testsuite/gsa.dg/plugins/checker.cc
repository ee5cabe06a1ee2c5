/* A plugin that makes a program check its own gates as it runs.  It knows
   sroagsa only through the public header.

   Each name that a gate reads is copied to a shadow after its definition, and
   each block notes where control came from.  At a join the guards are worked
   out again from the shadows.  The leaf that they pick must be the argument of
   the edge taken, and its shadow must have the bits of the PHI.

   Arguments: full, for full gates; late, to run after all optimization;
   inject-fault, to swap the arms of each select, which must be detected;
   counts=FILE, to append the numbers of gates, lowerable and opaque ones.  */

#define INCLUDE_MAP
#define INCLUDE_SET
#define INCLUDE_VECTOR
#include "gcc-plugin.h"

#include "backend.h"
#include "tree.h"
#include "gimple.h"
#include "tree-pass.h"
#include "ssa.h"
#include "context.h"
#include "diagnostic-core.h"
#include "fold-const.h"
#include "gimple-iterator.h"
#include "gimplify.h"
#include "tree-cfg.h"
#include "tree-into-ssa.h"
#include "tree-ssa.h"

#include <sroagsa-gsa.h>

int plugin_is_GPL_compatible;

namespace
{

bool full, late, inject_fault;
const char *counts_file;
unsigned next_site;

const uint64_t NO_LEAF = 0xbad0bad0bad0, CONTINUE = 0xc0c0c0c0c0c0;

tree
word (uint64_t value)
{
  return build_int_cstu (uint64_type_node, value);
}

bool
has_bits (tree value)
{
  tree type = TREE_TYPE (value);
  return (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type)
          || SCALAR_FLOAT_TYPE_P (type))
         && tree_to_uhwi (TYPE_SIZE (type)) <= 64;
}

bool
is_undefined (tree value)
{
  return TREE_CODE (value) == SSA_NAME && ssa_undefined_value_p (value, false);
}

tree
volatile_variable (tree type)
{
  tree variable
      = create_tmp_var (build_qualified_type (type, TYPE_QUAL_VOLATILE));
  TREE_THIS_VOLATILE (variable) = 1;
  return variable;
}

class instrumenter
{
public:
  instrumenter (const gsa_api *api, const gsa *gates)
      : m_api (api), m_gsa (gates),
        m_previous (volatile_variable (uint64_type_node)),
        m_last (volatile_variable (build_array_type_nelts (
            uint64_type_node, last_basic_block_for_fn (cfun))))
  {
  }

  void run ();

private:
  /* What an expression comes to: which leaf, and that leaf's bits.  */
  struct outcome
  {
    tree leaf, bits;
  };

  template <typename... Trees>
  tree
  emit (tree type, tree_code code, Trees... operands)
  {
    return emit_value (make_ssa_name (type), code, operands...);
  }

  template <typename... Trees>
  tree
  emit_value (tree name, Trees... operands)
  {
    gimple_seq_add_stmt (m_code, gimple_build_assign (name, operands...));
    return name;
  }

  tree
  load (tree memory)
  {
    return emit_value (make_ssa_name (TYPE_MAIN_VARIANT (TREE_TYPE (memory))),
                       memory);
  }

  tree
  test (tree_code code, tree a, tree b)
  {
    return emit (boolean_type_node, code, a, b);
  }

  tree
  choose (tree condition, tree a, tree b)
  {
    return emit (uint64_type_node, COND_EXPR, condition, a, b);
  }

  tree
  came_by (edge way)
  {
    return way->dest == m_block
               ? test (EQ_EXPR, m_came_from, word (way->src->index))
               : boolean_false_node;
  }

  tree
  last_of (tree index)
  {
    tree slot = build4 (ARRAY_REF, uint64_type_node, m_last, index, NULL_TREE,
                        NULL_TREE);
    TREE_THIS_VOLATILE (slot) = 1;
    return slot;
  }

  void enter (basic_block block);
  tree shadowed (tree value);
  tree bits_of (tree value);
  tree token_of (tree value);
  tree in_ranges (const gsa_guard *guard, tree index);
  tree holds (const gsa_expr *expr, const gsa_guard *guard);
  outcome evaluate (const gsa_expr *root, tree own_bits);
  void check (unsigned site, tree applies, tree found, tree expected);
  void check_phi (const gsa_gate *gate, unsigned site);
  void check_exits (const gsa_loop *loop, const std::vector<unsigned> &sites);
  void write_shadow (tree name, tree shadow);

  const gsa_api *m_api;
  const gsa *m_gsa;
  tree m_previous, m_last;
  std::map<unsigned, tree> m_shadows; /* By SSA version.  */
  std::vector<tree> m_constants;
  std::map<int, gimple_seq> m_prologues; /* By block, as is the next.  */
  std::map<int, tree> m_predecessors;
  basic_block m_block = NULL;
  gimple_seq *m_code = NULL;
  tree m_came_from = NULL_TREE;
};

/* Emit code at the start of BLOCK from now on.  */

void
instrumenter::enter (basic_block block)
{
  m_block = block;
  m_code = &m_prologues[block->index];
  tree &came_from = m_predecessors[block->index];
  if (!came_from)
    {
      came_from = load (m_previous);
      emit_value (last_of (came_from), word (block->index));
      emit_value (m_previous, word (block->index));
    }
  m_came_from = came_from;
}

tree
instrumenter::shadowed (tree value)
{
  if (TREE_CODE (value) != SSA_NAME)
    return unshare_expr (value);
  tree &shadow = m_shadows[SSA_NAME_VERSION (value)];
  if (!shadow)
    shadow = volatile_variable (TREE_TYPE (value));
  return load (shadow);
}

tree
instrumenter::bits_of (tree value)
{
  if (SCALAR_FLOAT_TYPE_P (TREE_TYPE (value)))
    {
      tree type = build_nonstandard_integer_type (
          tree_to_uhwi (TYPE_SIZE (TREE_TYPE (value))), true);
      value = load (build1 (VIEW_CONVERT_EXPR, type, value));
    }
  else if (POINTER_TYPE_P (TREE_TYPE (value)))
    value = emit (pointer_sized_int_node, NOP_EXPR, value);
  return emit (uint64_type_node, NOP_EXPR, value);
}

tree
instrumenter::token_of (tree value)
{
  if (TREE_CODE (value) == SSA_NAME)
    return word (SSA_NAME_VERSION (value));
  size_t i = 0;
  while (i < m_constants.size ()
         && !operand_equal_p (m_constants[i], value, 0))
    i++;
  if (i == m_constants.size ())
    m_constants.push_back (value);
  return word (~uint64_t (i));
}

tree
instrumenter::in_ranges (const gsa_guard *guard, tree index)
{
  tree any = boolean_false_node, type = TREE_TYPE (index);
  for (unsigned i = 0; i < guard->range_count; i++)
    {
      tree above
          = test (GE_EXPR, index, fold_convert (type, guard->ranges[i].low));
      tree below
          = test (LE_EXPR, index, fold_convert (type, guard->ranges[i].high));
      any = test (BIT_IOR_EXPR, test (BIT_AND_EXPR, above, below), any);
    }
  return any;
}

tree
instrumenter::holds (const gsa_expr *expr, const gsa_guard *guard)
{
  if (expr->by_arrival)
    return came_by (guard->edge);
  if (guard->kind == GSA_BRANCH_TRUE || guard->kind == GSA_BRANCH_FALSE)
    {
      tree lhs = shadowed (gimple_cond_lhs (guard->test));
      tree rhs = shadowed (gimple_cond_rhs (guard->test));
      tree taken = test (gimple_cond_code (guard->test), lhs, rhs);
      return (guard->kind == GSA_BRANCH_TRUE) != inject_fault
                 ? taken
                 : emit (boolean_type_node, BIT_NOT_EXPR, taken);
    }
  if (guard->kind != GSA_SWITCH_CASE && guard->kind != GSA_SWITCH_DEFAULT)
    return test (EQ_EXPR, load (last_of (word (guard->edge->src->index))),
                 word (guard->edge->dest->index));

  tree index = shadowed (gimple_switch_index (as_a<gswitch *> (guard->test)));
  if (guard->kind == GSA_SWITCH_CASE)
    return in_ranges (guard, index);
  tree any = boolean_false_node;
  for (edge way : expr->block->succs)
    any = test (BIT_IOR_EXPR, in_ranges (m_api->guard_of (m_gsa, way), index),
                any);
  return emit (boolean_type_node, BIT_NOT_EXPR, any);
}

/* The nodes that ROOT reaches, by id.  */

std::map<unsigned, const gsa_expr *>
nodes_below (const gsa_expr *root)
{
  std::map<unsigned, const gsa_expr *> nodes;
  for (std::vector<const gsa_expr *> stack{ root }; !stack.empty ();)
    {
      const gsa_expr *expr = stack.back ();
      stack.pop_back ();
      if (!expr || !nodes.emplace (expr->id, expr).second)
        continue;
      stack.push_back (expr->otherwise);
      for (unsigned i = 0; i < expr->arm_count; i++)
        stack.push_back (expr->arms[i].expr);
    }
  return nodes;
}

tree
exit_token (edge way)
{
  return word (uint64_t (way->src->index) << 32 | way->dest->index);
}

/* A leaf whose bits cannot be compared takes OWN_BITS.  */

instrumenter::outcome
instrumenter::evaluate (const gsa_expr *root, tree own_bits)
{
  std::map<unsigned, outcome> outcomes;
  for (auto &[id, expr] : nodes_below (root))
    {
      outcome result = { word (NO_LEAF), own_bits };
      if (expr->kind == GSA_EXIT)
        result.leaf = exit_token (expr->edge);
      else if (expr->kind == GSA_CONTINUE)
        result.leaf = word (CONTINUE);
      else if (expr->kind == GSA_LEAF_VALUE)
        {
          result.leaf = token_of (expr->value);
          if (has_bits (expr->value) && !is_undefined (expr->value))
            result.bits = bits_of (shadowed (expr->value));
        }
      else if (expr->otherwise)
        result = outcomes.at (expr->otherwise->id);
      for (unsigned i = 0; i < expr->arm_count; i++)
        {
          tree taken = holds (expr, expr->arms[i].guard);
          outcome arm = outcomes.at (expr->arms[i].expr->id);
          result.leaf = choose (taken, arm.leaf, result.leaf);
          result.bits = choose (taken, arm.bits, result.bits);
        }
      outcomes[id] = result;
    }
  return outcomes.at (root->id);
}

void
instrumenter::check (unsigned site, tree applies, tree found, tree expected)
{
  tree type = build_function_type_list (void_type_node, uint64_type_node,
                                        uint64_type_node, uint64_type_node,
                                        uint64_type_node, NULL_TREE);
  tree callee = build_fn_decl ("gsa_check", type);
  SET_DECL_ASSEMBLER_NAME (callee, DECL_NAME (callee));
  applies = emit (uint64_type_node, NOP_EXPR, applies);
  gimple_seq_add_stmt (m_code, gimple_build_call (callee, 4, word (site),
                                                  applies, found, expected));
}

void
instrumenter::check_phi (const gsa_gate *gate, unsigned site)
{
  enter (gate->block);
  tree bits = has_bits (gate->value) ? bits_of (gate->value) : word (0);
  tree leaf = word (0), is_back = boolean_false_node;
  for (edge way : m_block->preds)
    {
      tree taken = came_by (way);
      tree argument = gimple_phi_arg_def (gate->phi, way->dest_idx);
      leaf = choose (taken, token_of (argument), leaf);
      if (dominated_by_p (CDI_DOMINATORS, way->src, m_block))
        is_back = test (BIT_IOR_EXPR, taken, is_back);
    }
  outcome found = evaluate (gate->root, bits);
  if (gate->next)
    {
      outcome next = evaluate (gate->next, bits);
      found.leaf = choose (is_back, next.leaf, found.leaf);
      found.bits = choose (is_back, next.bits, found.bits);
    }
  check (site, boolean_true_node, found.leaf, leaf);
  check (site, boolean_true_node, found.bits, bits);
}

/* SITES are the etas that share LOOP's exit gate.  */

void
instrumenter::check_exits (const gsa_loop *loop,
                           const std::vector<unsigned> &sites)
{
  for (auto &[id, expr] : nodes_below (loop->exit))
    if (expr->kind == GSA_EXIT)
      {
        enter (expr->edge->dest);
        tree found = evaluate (loop->exit, word (0)).leaf;
        for (unsigned site : sites)
          check (site, came_by (expr->edge), found, exit_token (expr->edge));
      }
  enter (loop->header);
  tree found = evaluate (loop->exit, word (0)).leaf;
  for (edge way : m_block->preds)
    if (dominated_by_p (CDI_DOMINATORS, way->src, m_block))
      check (sites[0], came_by (way), found, word (CONTINUE));
}

void
instrumenter::write_shadow (tree name, tree shadow)
{
  edge start = single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun));
  bool is_given = SSA_NAME_IS_DEFAULT_DEF (name) && !is_undefined (name);
  tree first = is_given ? name : build_zero_cst (TREE_TYPE (name));
  gsi_insert_on_edge (start, gimple_build_assign (shadow, first));
  if (SSA_NAME_IS_DEFAULT_DEF (name))
    return;

  gimple *definition = SSA_NAME_DEF_STMT (name);
  gimple *copy = gimple_build_assign (shadow, name);
  if (gimple_code (definition) == GIMPLE_PHI)
    {
      enter (gimple_bb (definition));
      gimple_seq_add_stmt (m_code, copy);
    }
  else if (stmt_ends_bb_p (definition))
    gsi_insert_on_edge (find_fallthru_edge (gimple_bb (definition)->succs),
                        copy);
  else
    {
      gimple_stmt_iterator position = gsi_for_stmt (definition);
      gsi_insert_after (&position, copy, GSI_SAME_STMT);
    }
}

void
instrumenter::run ()
{
  calculate_dominance_info (CDI_DOMINATORS);
  basic_block block;
  FOR_EACH_BB_FN (block, cfun)
    enter (block);

  std::map<int, std::pair<const gsa_loop *, std::vector<unsigned>>> loops;
  for (unsigned i = 0; i < m_gsa->gate_count; i++, next_site++)
    {
      const gsa_gate *gate = m_gsa->gates[i];
      if (gate->phi)
        check_phi (gate, next_site);
      if (gate->loop)
        {
          loops[gate->loop->header->index].first = gate->loop;
          loops[gate->loop->header->index].second.push_back (next_site);
        }
    }
  for (auto &[header, etas] : loops)
    check_exits (etas.first, etas.second);
  free_dominance_info (CDI_DOMINATORS);

  gsi_insert_on_edge (single_succ_edge (ENTRY_BLOCK_PTR_FOR_FN (cfun)),
                      gimple_build_assign (m_previous, word (ENTRY_BLOCK)));
  for (auto &[version, shadow] : m_shadows)
    write_shadow (ssa_name (version), shadow);
  for (auto &[index, code] : m_prologues)
    {
      gimple_stmt_iterator start
          = gsi_after_labels (BASIC_BLOCK_FOR_FN (cfun, index));
      gsi_insert_seq_before (&start, code, GSI_SAME_STMT);
    }
  gsi_commit_edge_inserts ();
  mark_virtual_operands_for_renaming (cfun);
}

void
record_counts (const gsa *gates)
{
  unsigned lowerable = 0, opaque = 0, real = 0;
  for (unsigned i = 0; i < gates->gate_count; i++)
    {
      const gsa_gate *gate = gates->gates[i];
      lowerable += gate->is_lowerable;
      opaque += gate->is_opaque;
      real += gate->kind == GSA_GAMMA && !gate->is_virtual;
    }
  FILE *file = fopen (counts_file, "a");
  fprintf (file, "gates %u\nlowerable %u\nopaque %u\nreal-gammas %u\n",
           gates->gate_count, lowerable, opaque, real);
  fclose (file);
}

class checker_pass : public gimple_opt_pass
{
public:
  checker_pass ()
      : gimple_opt_pass ({ GIMPLE_PASS, "checker", OPTGROUP_NONE, TV_NONE,
                           PROP_ssa, 0, 0, 0, 0 },
                         g)
  {
  }

  /* The dispatcher of setjmp and nonlocal gotos never really runs.  */
  bool
  gate (function *fun) override
  {
    return !fun->calls_setjmp && !fun->has_nonlocal_label;
  }

  unsigned
  execute (function *) override
  {
    const gsa_api *api = gsa_find_api ();
    const gsa *gates = api->build (!full);
    bool any = gates->gate_count > 0;
    if (any && counts_file)
      record_counts (gates);
    if (any)
      instrumenter (api, gates).run ();
    api->release (gates);
    return any ? TODO_update_ssa_only_virtuals : 0;
  }
};

} // namespace

int
plugin_init (plugin_name_args *plugin, plugin_gcc_version *)
{
  for (int i = 0; i < plugin->argc; i++)
    {
      const char *key = plugin->argv[i].key;
      full |= strcmp (key, "full") == 0;
      late |= strcmp (key, "late") == 0;
      inject_fault |= strcmp (key, "inject-fault") == 0;
      if (strcmp (key, "counts") == 0)
        counts_file = plugin->argv[i].value;
    }
  register_pass (new checker_pass,
                 late ? PASS_POS_INSERT_BEFORE : PASS_POS_INSERT_AFTER,
                 late ? "optimized" : "ubsan", 1);
  return 0;
}
