//! A cheapest flow in one go, for networks whose paths have many different lengths.
//!
//! An edge from the sink back to the source, which pays more than any path costs, makes every path
//! a negative cycle. The network simplex method of `bounded_flow.rs` cancels them.

use super::network::Residual;
use super::simplex::{Pipe, cancel_negative_cycles};
use crate::Integer;
use std::convert::TryFrom;

/// Sends as much as it can, up to `limit`, and returns the amount and its least cost. `costs` are
/// those of the links. `None`, with nothing sent, if the numbers are too large for the method.
pub(super) fn send_rest<W: Integer, D: Integer>(
    residual: &mut Residual<W>,
    costs: &[D],
    source: usize,
    sink: usize,
    limit: W,
) -> Option<(W, i128)> {
    let (n, links) = (residual.vertex_count(), &residual.links);
    let size = (n + links.len()) as u128;
    let dearest = costs.iter().fold(0, |most, cost| cost.magnitude().max(most));
    let widest = links.iter().fold(0, |most, link| link.room.magnitude().max(most));
    if size >= 1 << 30 || dearest.saturating_mul(size) >= 1 << 60 || widest >= 1 << 63 {
        return None;
    }
    let most = u64::try_from(limit.magnitude().min(widest * size)).ok()?;
    let pipe = |&place: &u32| {
        let forward = links[place as usize];
        let back = links[forward.twin()];
        let rooms = [forward.room, back.room].map(|room| room.magnitude() as u64);
        let cost = costs[place as usize].wrapping_i128() as i64;
        Pipe { ends: [back.to, forward.to], cost, rooms }
    };
    let cost = -((dearest * size) as i64) - 1;
    let way_back = Pipe { ends: [sink as u32, source as u32], cost, rooms: [most, 0] };
    let mut pipes: Vec<Pipe> = residual.places.iter().map(pipe).chain([way_back]).collect();
    cancel_negative_cycles(n, &mut pipes);

    let (amount, mut total) = (pipes.pop()?.rooms[1], 0);
    for (edge, pipe) in pipes.iter().enumerate() {
        let (place, [forward, back]) = (residual.places[edge] as usize, pipe.rooms.map(i128::from));
        total += (residual.links[place].room.wrapping_i128() - forward) * i128::from(pipe.cost);
        residual.set_rooms(place, W::wrapping_from(forward), W::wrapping_from(back));
    }
    Some((W::wrapping_from(amount.into()), total))
}
