#pragma once

#include <cmath>
#include <numbers>

namespace kladfall {

/// A point or a direction. In the arena x runs right and y runs down, in pixels.
struct Vec2 {
    float x = 0;
    float y = 0;

    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}

constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}

constexpr Vec2 operator-(Vec2 a) {
    return {-a.x, -a.y};
}

constexpr Vec2 operator*(Vec2 a, float k) {
    return {a.x * k, a.y * k};
}

constexpr Vec2 operator/(Vec2 a, float k) {
    return {a.x / k, a.y / k};
}

constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}

constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

constexpr float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// A quarter turn, clockwise on the screen.
constexpr Vec2 perpendicular(Vec2 a) {
    return {-a.y, a.x};
}

constexpr Vec2 lerp(Vec2 a, Vec2 b, float t) {
    return a + (b - a) * t;
}

inline float length(Vec2 a) {
    return std::sqrt(dot(a, a));
}

inline Vec2 rounded(Vec2 a) {
    return {std::round(a.x), std::round(a.y)};
}

/// The zero vector stays zero.
inline Vec2 normalised(Vec2 a) {
    const float size = length(a);
    return size > 0 ? a / size : Vec2{};
}

/// Several times faster than std::floor on a plain x86-64, and it is called for every pixel.
constexpr int floor_to_int(float value) {
    const int whole = static_cast<int>(value);
    return whole - static_cast<int>(value < static_cast<float>(whole));
}

/// A place, a move or a size in whole pixels, which survive being written as text.
struct Pixels {
    int x = 0;
    int y = 0;

    bool operator==(const Pixels&) const = default;
    [[nodiscard]] Vec2 vec() const { return {static_cast<float>(x), static_cast<float>(y)}; }
    static Pixels nearest(Vec2 v) {
        return {static_cast<int>(std::lround(v.x)), static_cast<int>(std::lround(v.y))};
    }
};

inline constexpr float pi = std::numbers::pi_v<float>;
constexpr float radians(float degrees) {
    return degrees * pi / 180;
}

inline float nearest_right_angle(float angle) {
    return std::round(angle / (pi / 2)) * (pi / 2);
}

/// Angles are in radians, clockwise on the screen.
inline Vec2 rotated(Vec2 a, float angle) {
    return a * std::cos(angle) + perpendicular(a) * std::sin(angle);
}

/// Where a rigid thing is.
struct Pose {
    Vec2 position;
    float angle = 0;

    bool operator==(const Pose&) const = default;
    [[nodiscard]] Vec2 to_world(Vec2 local) const { return position + rotated(local, angle); }
    [[nodiscard]] Vec2 to_local(Vec2 world) const { return rotated(world - position, -angle); }
};

constexpr Pose lerp(Pose a, Pose b, float t) {
    return {lerp(a.position, b.position, t), a.angle + (b.angle - a.angle) * t};
}

} // namespace kladfall
