"""Chooses edges of a graph that share no end, by Edmonds' blossom algorithm.

Cards are the vertices and pairs the edges. Taking pairs greedily is not enough: from
a–b, b–c, c–d it may take b–c and find no second pair, and so refuse a board that can be filled.
"""

from collections.abc import Hashable, Sequence

Vertex = Hashable
Edge = tuple[Vertex, Vertex]


def disjoint(edges: Sequence[Edge], wanted: int) -> list[int]:
    """Return the indexes of `wanted` edges with no end in common, or of as many as can be.

    Earlier edges are preferred, so shuffled edges give a random choice.
    """
    mate: dict[Vertex, Vertex] = {}
    neighbours: dict[Vertex, list[Vertex]] = {}
    for a, b in edges:
        neighbours.setdefault(a, []).append(b)
        neighbours.setdefault(b, []).append(a)
        if len(mate) < 2 * wanted and a not in mate and b not in mate:
            mate[a], mate[b] = b, a
    for root in neighbours:
        if len(mate) < 2 * wanted and root not in mate:
            path = _augmenting_path(root, neighbours, mate)
            for a, b in zip(path[::2], path[1::2], strict=True):
                mate[a], mate[b] = b, a
    chosen = {frozenset((a, b)): i for i, (a, b) in enumerate(edges) if mate.get(a) == b}
    return list(chosen.values())


def _augmenting_path(
    root: Vertex, neighbours: dict[Vertex, list[Vertex]], mate: dict[Vertex, Vertex]
) -> list[Vertex]:
    """Return a path from `root` to a free vertex with every second edge matched, or [] if none."""
    # A route is the path from a vertex to the root. It begins with the vertex's matched edge.
    routes = {root: [root]}
    # A vertex's base is where the odd cycle (blossom) around it joins the tree.
    base: dict[Vertex, Vertex] = {}
    queue = [root]
    for a in queue:
        for b in neighbours[a]:
            if b not in routes:
                if b not in mate:
                    return [b, *routes[a]]
                if mate[b] not in routes:
                    routes[mate[b]] = [mate[b], b, *routes[a]]
                    queue.append(mate[b])
            elif base.get(a, a) != base.get(b, b):
                queue += _close_blossom(routes[a], routes[b], routes, base)
    # After a failed search, no later path can use these vertices, so skip them. Otherwise 5,000
    # nouns that share three articles would each repeat the same search.
    for vertex in routes:
        neighbours[vertex] = []
    return []


def _close_blossom(
    left: list[Vertex],
    right: list[Vertex],
    routes: dict[Vertex, list[Vertex]],
    base: dict[Vertex, Vertex],
) -> list[Vertex]:
    """Give each vertex of an odd cycle a route the other way round. Return those that had none."""
    on_right = {base.get(v, v) for v in right}
    join = next(base.get(v, v) for v in left if base.get(v, v) in on_right)
    reached, merged = [], set()
    for near, far in (left, right), (right, left):
        for i, vertex in enumerate(near[: near.index(join)]):
            merged.add(base.get(vertex, vertex))
            if vertex not in routes:
                routes[vertex] = near[i::-1] + far
                reached.append(vertex)
    base.update({v: join for v in routes if base.get(v, v) in merged})
    return reached
