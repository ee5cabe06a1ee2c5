/* Immediate dominators of any directed graph.  */

#ifndef SROAGSA_ANALYSIS_DOMINATORS_H
#define SROAGSA_ANALYSIS_DOMINATORS_H

struct arc
{
  unsigned from, to;
};

/* Store the immediate dominator of each of COUNT nodes in IDOM.  ROOT must
   reach all nodes along ARCS, and becomes its own dominator.  */
void find_dominators (unsigned count, unsigned root, const struct arc *arcs,
                      unsigned arc_count, unsigned *idom);

#endif
