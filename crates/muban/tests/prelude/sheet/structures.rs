use muban::prelude::*;

type Mint = Mod998244353;

fn main() {
    let tree = RootedTree::from_graph(&Graph::undirected(3, [(0, 1), (1, 2)]), [0]); // the roots
    let mut weights = Fenwick::<i64>::zeros(3);
    weights.add(tree.position(2), 5);
    outln!(weights.sum(tree.subtree(1)), tree.depth(2), OrElse(tree.parent(0), -1));

    let mut most = LazyTree::<Max<i64>, Affine<i64>>::new([5, 3, 8]);
    most.apply(..2, Affine::add(4)); // or Affine::assign
    outln!(most.fold(1..), SegmentTree::with_closure([4, 6], 0, gcd).fold(..));

    let table = Binomials::<Mint>::new(10);
    outln!(table.choose(5, 2) / 2 + Mint::new(2).pow(3));
    outln!(Poly::<Mint>::new([1, -1, -1]).inverse(6).unwrap()); // six terms of 1 / (1 - x - x²)
}
