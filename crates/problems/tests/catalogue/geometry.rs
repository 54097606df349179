//! What is particular to the problems of `geometry`.

use crate::{assert_accepts, assert_bad_input, assert_rejects};

#[test]
fn a_hull_may_start_anywhere_but_runs_anticlockwise_through_corners_alone() {
    let input = "1  4  0 0  2 0  1 0  0 2";
    assert_accepts("convex-hull", input, "3  0 2  0 0  2 0");
    assert_rejects("convex-hull", input, "3  0 0  0 2  2 0", "anticlockwise is (2, 0), not (0, 2)");
    assert_rejects("convex-hull", input, "3  1 0  2 0  0 2", "(1, 0) is not a corner");
    assert_rejects("convex-hull", input, "4  0 0  1 0  2 0  0 2", "corners is 3, not 4");
}

#[test]
fn convex_hull_names_what_is_out_of_range() {
    assert_bad_input("convex-hull", "1 1\n0 -1000000001", "2:3: coordinate -1000000001 is out of");
    assert_bad_input("convex-hull", "1 5000001", "1:3: point count 5000001 is out of range");
}

#[test]
fn points_of_one_angle_may_swap_but_none_may_be_lost() {
    let input = "4  2 0  0 0  -1 0  0 -1";
    assert_accepts("sort-by-angle", input, "0 -1  2 0  0 0  -1 0");
    assert_rejects("sort-by-angle", input, "-1 0  0 -1  0 0  2 0", "(0, -1), not of (-1, 0)");
    assert_rejects("sort-by-angle", input, "0 -1  2 0  2 0  -1 0", "(2, 0) is not among");
}

#[test]
fn any_best_pair_of_two_indices_will_do() {
    let square = "1  4  0 0  1 0  1 1  0 1";
    assert_accepts("closest-pair", square, "3 2");
    assert_accepts("farthest-pair", square, "3 1");
    assert_rejects("closest-pair", square, "0 2", "distance is 1, not 2");
    assert_rejects("farthest-pair", square, "0 1", "distance is 2, not 1");
    assert_rejects("closest-pair", "1  2  5 5  5 5", "1 1", "two different indices");
    assert_bad_input("farthest-pair", "1 1 0 0", "1:3: point count 1 is out of range");
}

#[test]
fn a_manhattan_tree_must_span_and_have_its_length() {
    let square = "4  0 0  1 0  1 1  0 1";
    assert_accepts("manhattan-mst", square, "3  3 0  2 1  3 2");
    assert_rejects("manhattan-mst", square, "3  0 1  1 0  2 3", "the edge 1 0 closes a cycle");
    assert_rejects("manhattan-mst", square, "3  0 1  0 2  0 3", "add up to 4, not 3");
    assert_rejects("manhattan-mst", square, "4  0 1  0 2  0 3", "length is 3, not 4");
}
