/* Finding the members that a loop region accesses, in two stages: group the
   accesses by object and offset, then ask which others may reach each
   group.  */

#include "analysis/members.h"
#include "ir/query/branch.h"
#include "ir/query/cfg.h"
#include "ir/query/member.h"
#include "ir/query/value.h"
#include "ir/query/variable.h"

constexpr int MAX_ADDRESS_STEPS = 4;
constexpr int MAX_CLASSIFICATION_PASSES = 2;
constexpr int64_t MAX_CONSTANT_OFFSET = (int64_t)1 << 30;
/* A run-time index with a wider range is not taken to reach all of it.  */
constexpr int64_t MAX_INDEXED_BITS = (int64_t)1 << 16;

bool
has_constant_offset (const struct ir_ref *ref)
{
  const struct ir_offset *offset = &ref->offset;
  return !offset->index && offset->min == offset->max
         && offset->base == offset->min
         && llabs (offset->base) < MAX_CONSTANT_OFFSET;
}

const struct member *
find_loaded_member (const struct member_table *table, ir_value value)
{
  FOR_EACH (const struct region_access, access, table->region->accesses)
    if (access->kind == ACCESS_LOAD && access->value == value)
      return table->targets[access->index].member;
  return nullptr;
}

ir_value
get_carried_value (const struct member_table *table, ir_value name)
{
  const struct graph_block *header = table->region->header;
  ir_stmt phi = ir_get_definition (name);
  if (!phi || !ir_is_phi (phi) || ir_get_block (phi) != header->ir)
    return nullptr;
  ir_value carried = nullptr;
  for (unsigned i = 0; i < header->pred_count; i++)
    if (find_region_block (table->region, header->preds[i]->source->ir))
      {
        if (carried)
          return nullptr;
        carried = ir_get_phi_argument (phi, header->preds[i]->ir);
      }
  return carried;
}

/* Return the object that POINTER, which TABLE's region defines, points to.
   Copying a loop's header turns a pointer that its test loads into a PHI.  */

static struct member_object
identify_loaded_object (const struct member_table *table, ir_value pointer)
{
  ir_value carried = get_carried_value (table, pointer);
  struct member_object key
      = { .parent = find_loaded_member (table, carried ? carried : pointer) };
  if (carried)
    APPEND (key.carried_pointers, pointer);
  return key;
}

/* Return the object that REF is addressed from, with no field set if that
   varies in TABLE's region.  See find_object for DISPLACEMENT.  */

static struct member_object
identify_object (const struct member_table *table, const struct ir_ref *ref,
                 int64_t *displacement)
{
  struct member_object key = { .decl = ref->decl, .pointer = ref->pointer };
  *displacement = 0;
  for (int step = 0; key.pointer && ir_get_definition (key.pointer); step++)
    {
      ir_stmt definition = ir_get_definition (key.pointer);
      struct ir_stmt_info info;
      ir_describe_stmt (definition, &info);
      if (step < MAX_ADDRESS_STEPS && info.kind == IR_ADDRESS
          && (info.from.decl || info.from.pointer)
          && !info.from.is_opaque_access && has_constant_offset (&info.from))
        {
          *displacement += info.from.offset.base;
          key.decl = info.from.decl;
          key.pointer = info.from.pointer;
        }
      else if (find_region_block (table->region, ir_get_block (definition)))
        return identify_loaded_object (table, key.pointer);
      else
        break;
    }
  return key;
}

static struct member_object *
look_up_object (const struct member_table *table,
                const struct member_object *key)
{
  FOR_EACH (struct member_object, object, table->objects)
    if (object->decl == key->decl && object->pointer == key->pointer
        && object->parent == key->parent)
      return object;
  return nullptr;
}

const struct member_object *
find_object (const struct member_table *table, const struct ir_ref *ref,
             int64_t *displacement)
{
  struct member_object key = identify_object (table, ref, displacement);
  return look_up_object (table, &key);
}

/* Return true if ACCESS moves a scalar whose every bit pattern is a value, to
   or from storage that has no other declared type.  */

static bool
is_member_access (const struct region_access *access)
{
  const struct ir_ref *ref = &access->ref;
  if (!access->value || ref->is_bit_field || !has_constant_offset (ref))
    return false;
  struct ir_type_info type = ir_describe_type (ref->type);
  return type.kind <= IR_FLOAT && type.keeps_bits
         && type.precision == type.bits && ref->size == type.bits
         && ir_describe_type (ir_get_type (access->value)).precision
                == type.bits
         && !ir_describe_member (ref).is_in_union;
}

/* Return the member of OBJECT that REF names at BEGIN, which is created on
   demand; null if TABLE is full.  */

static struct member *
get_member (struct member_table *table, struct member_object *object,
            int64_t begin, const struct ir_ref *ref)
{
  FOR_EACH (struct member, member, table->members)
    if (member->object == object && member->begin == begin
        && ir_is_same_type (member->accesses.at[0]->ref.type, ref->type))
      return member;
  if (table->members.count == MAX_MEMBERS)
    return nullptr;
  struct member *member = POOL_NEW (struct member, 1);
  *member = (struct member){ .index = table->members.count,
                             .object = object,
                             .begin = begin,
                             .end = begin + ref->size };
  APPEND (table->members, member);
  object->members |= get_member_bit (member);
  return member;
}

static void
add_carried_pointer (struct member_object *object, ir_value pointer)
{
  for (size_t i = 0; i < object->carried_pointers.count; i++)
    if (object->carried_pointers.at[i] == pointer)
      return;
  APPEND (object->carried_pointers, pointer);
}

/* Find the object and member of ACCESS, unless they are known.  */

static void
classify_access (struct member_table *table, struct region_access *access)
{
  struct access_target *target = &table->targets[access->index];
  if (target->object)
    return;
  struct member_object key
      = identify_object (table, &access->ref, &target->displacement);
  if (!key.decl && !key.pointer && !key.parent)
    return;
  struct member_object *object = look_up_object (table, &key);
  if (!object)
    {
      object = POOL_NEW (struct member_object, 1);
      *object = key;
      object->index = table->objects.count;
      APPEND (table->objects, object);
    }
  target->object = object;
  if (key.carried_pointers.count)
    add_carried_pointer (object, key.carried_pointers.at[0]);

  struct member *member
      = is_member_access (access)
            ? get_member (table, object,
                          target->displacement + access->ref.offset.base,
                          &access->ref)
            : nullptr;
  if (!member)
    return;
  target->member = member;
  APPEND (member->accesses, access);
  if (access->kind == ACCESS_STORE)
    table->modified |= get_member_bit (member);
  else
    table->candidates |= get_member_bit (member);
}

/* Each access to MEMBER may have its own alias type, so ask for all.  */

static bool
may_alias_member (const struct region_access *access,
                  const struct member *member, bool uses_types)
{
  FOR_EACH (const struct region_access, other, member->accesses)
    if (ir_may_alias_across_iterations (&access->ref, &other->ref, uses_types))
      return true;
  return false;
}

/* Record how ACCESS, which is not one of MEMBER's, may reach MEMBER.  */

static void
relate_access (struct member_table *table, const struct region_access *access,
               const struct member *member)
{
  struct access_target *target = &table->targets[access->index];
  const struct ir_ref *ref = &access->ref;
  member_set bit = get_member_bit (member);
  bool is_modified = table->modified & bit;
  if (access->kind == ACCESS_LOAD
      && (!is_modified || (ref->decl && ir_is_read_only_global (ref->decl))))
    return;
  if (target->object == member->object && ref->size >= 0)
    {
      int64_t begin = target->displacement + ref->offset.min;
      int64_t end = target->displacement + ref->offset.max + ref->size;
      if (end <= member->begin || begin >= member->end)
        return;
      if (ref->offset.max - ref->offset.min <= MAX_INDEXED_BITS)
        {
          table->candidates &= ~bit;
          return;
        }
    }
  if (access->kind != ACCESS_CLOBBER
      && may_alias_member (access, member, true))
    target->aliased |= bit;
  else if (access->kind != ACCESS_LOAD && is_modified
           && may_alias_member (access, member, false))
    target->retyped |= bit;
}

member_set
get_float_members (const struct member_table *table)
{
  member_set floats = 0;
  FOR_EACH (const struct member, member, table->members)
    if (ir_describe_type (member->accesses.at[0]->ref.type).kind == IR_FLOAT)
      floats |= get_member_bit (member);
  return floats;
}

member_set
get_dependent_members (const struct member_table *table, member_set members)
{
  member_set dependents = 0;
  FOR_EACH (const struct member_object, object, table->objects)
    if (object->parent
        && (members | dependents) & get_member_bit (object->parent))
      dependents |= object->members;
  return dependents;
}

member_set
remove_unaddressable_members (const struct member_table *table,
                              member_set members)
{
  return members & ~get_dependent_members (table, ~members | table->modified);
}

const struct member_table *
find_members (const struct loop_region *region)
{
  struct member_table *table = POOL_NEW (struct member_table, 1);
  table->region = region;
  table->targets = POOL_NEW (struct access_target, region->accesses.count);
  /* A carried pointer is loaded after its uses.  */
  for (int pass = 0; pass < MAX_CLASSIFICATION_PASSES; pass++)
    FOR_EACH (struct region_access, access, region->accesses)
      classify_access (table, access);
  table->candidates = remove_unaddressable_members (table, table->candidates);

  FOR_EACH (const struct region_access, access, region->accesses)
    {
      struct access_target *target = &table->targets[access->index];
      FOR_EACH_MEMBER (member, table, table->candidates)
      if (member != target->member)
        relate_access (table, access, member);
      if (access->kind == ACCESS_STORE)
        target->redirected = get_dependent_members (table, target->aliased);
    }
  table->candidates = remove_unaddressable_members (table, table->candidates);
  return table;
}
