"""No large group of modules may import each other in a circle.

Imports inside functions and under `TYPE_CHECKING` count: they hide a circle from Python, but
a reader still has to understand all of its modules at once.
"""

import grimp
import pytest

MAX_CIRCLE = 3


def circles(graph):
    """Each group of modules that can all reach one another (a strongly connected component)."""
    unplaced = set(graph.modules)
    while unplaced:
        module = min(unplaced)
        circle = graph.find_upstream_modules(module) & graph.find_downstream_modules(module)
        circle.add(module)
        unplaced -= circle
        yield circle


def describe(graph, circle):
    lines = [f"{len(circle)} modules import each other in a circle:"]
    for module in sorted(circle):
        imported = graph.find_modules_directly_imported_by(module) & circle
        lines.append(f"  {module} -> {', '.join(sorted(imported))}")
    return "\n".join(lines)


@pytest.mark.parametrize("package", ["game", "rules"])
def test_no_more_than_three_modules_import_each_other_in_a_circle(package):
    graph = grimp.build_graph(package, cache_dir=None)
    too_big = [describe(graph, circle) for circle in circles(graph) if len(circle) > MAX_CIRCLE]
    assert not too_big, "\n".join(too_big)
