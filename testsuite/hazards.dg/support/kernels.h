/* One kernel for each transformation, written with the macros of driver.h,
   which includes this file twice.  A kernel reads BLOCK_COUNT blocks, and at
   most the last LENGTH elements of a block with a variable index.  */

KERNEL (test_split)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      struct pair current, previous;
      SET_KEY (current.first, 3);
      SET_KEY (current.second, 4);
      previous = current;
      FOR_EACH_INPUT (input)
        {
          memcpy (&previous, &current, sizeof current);
          READ_INPUT (current.first, input->items[BLOCK_LENGTH - 1]);
          SET_KEY (current.second, sum & 127);
          RELEASE_INPUT (input);
          MAYBE_READ (previous.first);
          sum = sum * 3 + GET_KEY (previous.first) + GET_KEY (previous.second);
        }
      END_LOOP;
      sum += GET_KEY (current.first) * 5 + GET_KEY (previous.second);
    }
  return sum;
}

KERNEL (test_pack)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      FOR_EACH_INPUT (input)
        {
          struct triple argument;
          READ_INPUT (argument.first, input->items[BLOCK_LENGTH - 1]);
          SET_KEY (argument.second, sum & 127);
          SET_KEY (argument.third, index);
          RELEASE_INPUT (input);
          MAYBE_READ (argument.first);
          sum = sum * 3 + hash_triple (argument);
        }
      END_LOOP;
    }
  return sum;
}

KERNEL (test_widen)
{
  typedef float float_pair [[gnu::vector_size (8)]];
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      float_pair position = { 1, 2 };
      FOR_EACH_INPUT (input)
        {
          element step;
          READ_INPUT (step, input->items[BLOCK_LENGTH - 1]);
          RELEASE_INPUT (input);
          MAYBE_READ (step);
          float_pair target = { (float)GET_KEY (step), (float)length };
          position = (target - position) * 2 + position;
          sum = sum * 3 + (int)position[0] + (int)position[1];
        }
      END_LOOP;
    }
  return sum;
}

KERNEL (test_split_load)
{
  static struct pair pairs[2];
  static struct pair *volatile current = pairs, *volatile previous = pairs + 1;
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      FOR_EACH_INPUT (input)
        {
          struct pair *source = current, *copy = previous;
          READ_INPUT (source->first, input->items[BLOCK_LENGTH - 1]);
          RELEASE_INPUT (input);
          SET_KEY (source->second, sum & 127);
          *copy = *source;
          MAYBE_READ (previous->first);
          sum = sum * 3 + GET_KEY (previous->first)
                + GET_KEY (previous->second);
        }
      END_LOOP;
    }
  return sum;
}

KERNEL (test_pointer_choice)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      struct pair left, right, *target = &left;
      SET_KEY (left.first, 2);
      SET_KEY (left.second, 3);
      SET_KEY (right.first, 4);
      SET_KEY (right.second, 5);
      FOR_EACH_INPUT (input)
        {
          element item;
          READ_INPUT (item, input->items[BLOCK_LENGTH - 1]);
          if (GET_KEY (item) & 2)
            target = GET_KEY (item) & 1 ? &left : &right;
          target->second = target->first;
          target->first = item;
          RELEASE_INPUT (input);
          MAYBE_READ (target->second);
          sum = sum * 3 + GET_KEY (target->second);
        }
      END_LOOP;
      sum += GET_KEY (left.first) * 5 + GET_KEY (right.second);
    }
  return sum;
}

KERNEL (test_pointer_swap)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      struct pair left, right, *front = &left, *back = &right;
      SET_KEY (left.first, 2);
      SET_KEY (left.second, 3);
      SET_KEY (right.first, 4);
      SET_KEY (right.second, 5);
      FOR_EACH_INPUT (input)
        {
          READ_INPUT (back->first, input->items[BLOCK_LENGTH - 1]);
          SET_KEY (back->second, (GET_KEY (front->first) + sum) & 127);
          RELEASE_INPUT (input);
          MAYBE_READ (front->first);
          sum = sum * 3 + GET_KEY (front->second);
          struct pair *temporary = front;
          front = back;
          back = temporary;
        }
      END_LOOP;
      sum += GET_KEY (front->first) * 5 + GET_KEY (back->second);
    }
  return sum;
}

KERNEL (test_unroll)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      element lanes[5];
      for (unsigned i = 0; i < 5; i++)
        SET_KEY (lanes[i], i + 2);
      FOR_EACH_INPUT (input)
        {
          for (unsigned i = 0; i < 5; i++)
            {
              sum = sum * 3 + GET_KEY (lanes[i]) / (i + 1);
              READ_INPUT (lanes[i], input->items[BLOCK_LENGTH - 5 + i]);
            }
          RELEASE_INPUT (input);
          MAYBE_READ (lanes[1]);
        }
      END_LOOP;
      sum += GET_KEY (lanes[0]) * 5 + GET_KEY (lanes[4]);
    }
  return sum;
}

KERNEL (test_index)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      FOR_EACH_INPUT (input)
        {
          element lanes[3];
          SET_KEY (lanes[0], sum & 127);
          SET_KEY (lanes[1], index);
          READ_INPUT (lanes[2], input->items[BLOCK_LENGTH - 1]);
          SET_KEY (lanes[sum & 1], 77);
          RELEASE_INPUT (input);
          MAYBE_READ (lanes[2]);
          sum = sum * 3 + GET_KEY (lanes[0]) + GET_KEY (lanes[1]) * 5
                + GET_KEY (lanes[2]) * 7;
        }
      END_LOOP;
    }
  return sum;
}

KERNEL (test_table)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      FOR_EACH_INPUT (input)
        {
          element item, table[6];
          SET_KEY (table[0], 9);
          SET_KEY (table[1], 2);
          SET_KEY (table[2], 127);
          SET_KEY (table[3], 64);
          SET_KEY (table[4], 0);
          SET_KEY (table[5], 33);
          READ_INPUT (item, input->items[BLOCK_LENGTH - 1]);
          RELEASE_INPUT (input);
          MAYBE_READ (table[index % 6]);
          sum = sum * 3 + GET_KEY (table[GET_KEY (item) % 6]);
        }
      END_LOOP;
    }
  return sum;
}

KERNEL (test_cache)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      struct state state;
      state.a = state.b = state.c = state.d = 1;
      SET_KEY (state.last, 2);
      captured_state = nullptr;
      FOR_EACH_INPUT (input)
        {
          READ_INPUT (state.last, input->items[BLOCK_LENGTH - 1]);
          for (unsigned i = 0; i < length; i++)
            {
              state.a += GET_KEY (state.last);
              state.b ^= state.a >> 2;
              SET_KEY (state.last, (state.b + i) & 127);
              if (__builtin_expect_with_probability (state.a % 8 == 0, 0,
                                                     0.99))
                update_state (&state);
            }
          if (captured_state)
            captured_state->b += captured_state->a;
          RELEASE_INPUT (input);
          MAYBE_READ (state.last);
        }
      END_LOOP;
      sum += state.a * 5 + state.b + GET_KEY (state.last);
    }
  return sum;
}

KERNEL (test_loop_promotion)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      struct state state;
      state.a = state.b = 1;
      SET_KEY (state.last, 2);
      update_state (&state);
      uint8_t bytes[BLOCK_LENGTH], *volatile output = bytes;
      FOR_EACH_INPUT (input)
        {
          struct state *shared = captured_state;
          uint8_t *cursor = output;
          READ_INPUT (shared->last, input->items[BLOCK_LENGTH - 1]);
          for (unsigned i = 0; i < length; i++)
            {
              shared->a += GET_KEY (shared->last);
              shared->b ^= shared->a >> 2;
              SET_KEY (shared->last, shared->b & 127);
              *cursor++ = shared->a;
            }
          RELEASE_INPUT (input);
          MAYBE_READ (shared->last);
          sum = sum * 3 + bytes[length - 1];
        }
      END_LOOP;
      sum += state.a * 5 + state.b + GET_KEY (state.last);
    }
  return sum;
}

KERNEL (test_relay)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      FOR_EACH_INPUT (input)
        {
          struct block copy;
          READ_INPUT (copy, *input);
          RELEASE_INPUT (input);
          MAYBE_READ (copy.items[index]);
          sum = sum * 3
                + GET_KEY (copy.items[BLOCK_LENGTH - 1 - sum % length]);
        }
      END_LOOP;
    }
  return sum;
}

KERNEL (test_heap_to_stack)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      struct pair *history = (struct pair *)malloc (sizeof *history);
      SET_KEY (history->first, 3);
      FOR_EACH_INPUT (input)
        {
          element *items = (element *)malloc (length * sizeof *items);
          for (unsigned i = 0; i < length; i++)
            READ_INPUT (items[i], input->items[BLOCK_LENGTH - 1 - i]);
          history->second = history->first;
          history->first = items[sum % length];
          free (items);
          RELEASE_INPUT (input);
          MAYBE_READ (history->second);
          sum = sum * 3 + GET_KEY (history->second);
        }
      END_LOOP;
      sum += GET_KEY (history->first);
      free (history);
    }
  return sum;
}

KERNEL (test_short_copy)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      FOR_EACH_INPUT (input)
        {
          struct pair tail;
          SET_KEY (tail.first, 2);
          SET_KEY (tail.second, 3);
          size_t item_count = (sum + index) % 3;
          memcpy (&tail, input->items + BLOCK_LENGTH - item_count,
                  item_count * sizeof (element));
          RELEASE_INPUT (input);
          MAYBE_READ (tail.first);
          sum = sum * 5 + GET_KEY (tail.first) * 7 + GET_KEY (tail.second);
        }
      END_LOOP;
    }
  return sum;
}

/* Too large for GCC's inliner at -O2.  */

HELPER_ATTRIBUTES static void
HELPER (mix_state) (struct state *state, const element *item)
{
#define MIX_STATE                                                             \
  (state->a += state->b ^ GET_KEY (state->last),                              \
   state->b = state->b * 5 + state->c, state->c ^= state->d >> 3,             \
   state->d += state->a << 2)
  MIX_STATE, MIX_STATE, MIX_STATE;
  READ_INPUT (state->last, *item);
  MIX_STATE, MIX_STATE, MIX_STATE, MIX_STATE;
}

KERNEL (test_inline)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      struct state state;
      state.a = state.b = state.c = state.d = 1;
      SET_KEY (state.last, 2);
      FOR_EACH_INPUT (input)
        {
          HELPER (mix_state) (&state, &input->items[BLOCK_LENGTH - length]);
          HELPER (mix_state) (&state, &input->items[BLOCK_LENGTH - 1]);
          RELEASE_INPUT (input);
          MAYBE_READ (state.last);
        }
      END_LOOP;
      sum += state.a + GET_KEY (state.last);
    }
  return sum;
}

/* A compare-and-swap, which needs no sample.  */

KERNEL (test_select)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      FOR_EACH_INPUT (input)
        {
          element left, right;
          READ_INPUT (left, input->items[BLOCK_LENGTH - length]);
          READ_INPUT (right, input->items[BLOCK_LENGTH - 1]);
          unsigned first = index * 5, second = length + 77;
          if (GET_KEY (left) < GET_KEY (right))
            {
              element item = left;
              unsigned weight = first;
              left = right, right = item;
              first = second, second = weight;
            }
          RELEASE_INPUT (input);
          MAYBE_READ (left);
          sum = sum * 3 + GET_KEY (left) * first + (GET_KEY (right) ^ second);
        }
      END_LOOP;
    }
  return sum;
}

/* The selects are nested, and share conditions.  */

KERNEL (test_keep_select)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      FOR_EACH_INPUT (input)
        {
          element left, right, chosen;
          READ_INPUT (right, input->items[BLOCK_LENGTH - 2]);
          for (unsigned i = BLOCK_LENGTH - length; i < BLOCK_LENGTH; i++)
            {
              READ_INPUT (left, input->items[i]);
              if (GET_KEY (left) < GET_KEY (right))
                chosen = left, sum += 9;
              else if (GET_KEY (left) < 2 * GET_KEY (right))
                chosen = right, sum ^= i;
              else
                SET_KEY (chosen, 99), sum *= 5;
              sum += GET_KEY (chosen);
            }
          RELEASE_INPUT (input);
          MAYBE_READ (right);
          sum = sum * 3 + GET_KEY (right);
        }
      END_LOOP;
    }
  return sum;
}

/* The longest runs reach the version with selects, whose store and whose load
   of the next element are masked.  */

KERNEL (test_adaptive)
{
  static element outputs[BLOCK_LENGTH + 1];
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      FOR_EACH_INPUT (input)
        {
          element *output = outputs, last;
          SET_KEY (last, 0);
          SET_KEY (outputs[0], 0);
          const element *end = input->items + BLOCK_LENGTH;
          for (const element *next = end - length; next != end; next++)
            {
              element item;
              READ_INPUT (item, *next);
              if (GET_KEY (item) < 64 && next + 1 != end)
                {
                  READ_INPUT (last, next[1]);
                  *output++ = item;
                }
            }
          RELEASE_INPUT (input);
          MAYBE_READ (last);
          sum = sum * 3 + GET_KEY (last) + GET_KEY (outputs[0])
                + (output - outputs);
        }
      END_LOOP;
    }
  return sum;
}

KERNEL (test_keep_branch)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      FOR_EACH_INPUT (input)
        {
          unsigned best_index = 0;
          for (unsigned i = BLOCK_LENGTH - length; i < BLOCK_LENGTH; i++)
            {
              element item, best;
              READ_INPUT (item, input->items[i]);
              READ_INPUT (best, input->items[best_index]);
              if (GET_KEY (item) > GET_KEY (best))
                best_index = i;
            }
          RELEASE_INPUT (input);
          sum = sum * 3 + best_index;
        }
      END_LOOP;
    }
  return sum;
}

KERNEL (test_flatten)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      FOR_EACH_INPUT (input)
        {
          for (unsigned i = BLOCK_LENGTH - length; i != BLOCK_LENGTH;)
            {
              element item;
              READ_INPUT (item, input->items[i]);
              sum = sum * 3 + GET_KEY (item);
              for (i++; i != BLOCK_LENGTH; i++)
                {
                  READ_INPUT (item, input->items[i]);
                  if (GET_KEY (item) > length)
                    break;
                }
            }
          RELEASE_INPUT (input);
        }
      END_LOOP;
    }
  return sum;
}

KERNEL (test_unflatten)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      FOR_EACH_INPUT (input)
        {
          for (unsigned i = 0, x = 0, y = 0; i < BLOCK_LENGTH; i++)
            {
              element item;
              READ_INPUT (item, input->items[BLOCK_LENGTH - length + x]);
              sum += GET_KEY (item) ^ (y * y * length + y);
              if (++x == length)
                x = 0, y++;
            }
          RELEASE_INPUT (input);
        }
      END_LOOP;
    }
  return sum;
}

KERNEL (test_defer_exit)
{
  static element outputs[BLOCK_LENGTH];
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      FOR_EACH_INPUT (input)
        {
          unsigned count = 0;
          SET_KEY (outputs[0], 0);
          for (unsigned i = BLOCK_LENGTH - length; i < BLOCK_LENGTH; i++)
            {
              element item;
              READ_INPUT (item, input->items[i]);
              if (GET_KEY (item) < 64)
                {
                  if (count == length / 2)
                    break;
                  outputs[count++] = item;
                }
            }
          RELEASE_INPUT (input);
          sum = sum * 3 + GET_KEY (outputs[0]) + count;
        }
      END_LOOP;
    }
  return sum;
}

KERNEL (test_block_partition)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      FOR_EACH_INPUT (input)
        {
          element items[2 * BLOCK_LENGTH];
          for (unsigned i = 0; i < 2 * BLOCK_LENGTH; i++)
            READ_INPUT (items[i], input->items[i % BLOCK_LENGTH]);
          RELEASE_INPUT (input);
          unsigned pivot = GET_KEY (items[length]);
          int low = -1, high = 2 * BLOCK_LENGTH;
          for (;;)
            {
              do
                low++;
              while (GET_KEY (items[low]) < pivot);
              do
                high--;
              while (GET_KEY (items[high]) > pivot);
              if (low >= high)
                break;
              element saved = items[low];
              items[low] = items[high];
              items[high] = saved;
            }
          for (unsigned i = 0; i < 2 * BLOCK_LENGTH; i++)
            sum = sum * 3 + GET_KEY (items[i]);
          MAYBE_READ (items[high]);
        }
      END_LOOP;
    }
  return sum;
}

/* Also for short-loop, as the compiler knows no bound on LENGTH.  */

KERNEL (test_look_ahead)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      FOR_EACH_INPUT (input)
        {
          const element *items = input->items + BLOCK_LENGTH - length;
          /* Enough searches for the version with selects to take over.  */
          for (unsigned round = 0; round < 3 * length; round++)
            {
              unsigned low = 0, high = length, key = sum >> 3 & 127;
              while (low < high)
                {
                  unsigned middle = (low + high) / 2;
                  element probe;
                  READ_INPUT (probe, *(items + middle));
                  if (GET_KEY (probe) < key)
                    low = middle + 1;
                  else
                    high = middle;
                }
              sum = sum * 37 + low + 41;
            }
          RELEASE_INPUT (input);
        }
      END_LOOP;
    }
  return sum;
}

KERNEL (test_lookup)
{
  unsigned sum = 0;
  FOR_EACH_SCOPE ()
    {
      FOR_EACH_INPUT (input)
        {
          unsigned i = BLOCK_LENGTH - length;
          for (; i < BLOCK_LENGTH; i++)
            {
              element item;
              READ_INPUT (item, input->items[i]);
              unsigned char c = GET_KEY (item);
              if (c == ' ' || c == '\n' || (c >= '0' && c <= '9') || c == 'e'
                  || c == '{')
                break;
            }
          RELEASE_INPUT (input);
          sum = sum * 67 + i;
        }
      END_LOOP;
    }
  return sum;
}
