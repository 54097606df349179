//! Plane geometry.

#[cfg(test)]
mod brute;
mod pairs;
mod scatter;

mod point_location;
mod segments_meet;
mod polygon_area;
mod point_in_polygon;
mod convex_hull;
mod sort_by_angle;
mod closest_pair;
mod farthest_pair;
mod enclosing_circle;
mod manhattan_mst;
mod points_in_triangles;

use crate::Text;
use crate::topic::{Topic, problems};

pub(crate) const TOPIC: Topic = Topic {
    name: "geometry",
    title: Text { en: "Geometry", zh: "计算几何" },
    modules: &["geometry"],
    problems: problems!("geometry"),
    chinese: &[
        ("coordinate", "坐标"),
        ("point count", "点数"),
        ("corner count", "顶点数"),
        ("point", "点的编号"),
        ("a pair needs two different indices", "点对的两个编号必须不同"),
        ("best squared distance", "最优点对距离的平方"),
    ],
};
