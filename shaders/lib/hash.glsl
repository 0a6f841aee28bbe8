// Random and evenly spread numbers. Integer arithmetic gives every driver the same.

uint scramble(uint bits) {
    bits = (bits ^ (bits >> 16)) * 0x85EBCA6Bu;
    bits = (bits ^ (bits >> 13)) * 0xC2B2AE35u;
    return bits ^ (bits >> 16);
}

// Two numbers from 0 to 1.
vec2 hash2(ivec2 cell) {
    uint bits = scramble(uint(cell.x) * 0x9E3779B1u + uint(cell.y) * 0x7FEB352Du + 1u);
    return vec2(ivec2(bits & 0xFFFFu, bits >> 16)) * (1.0 / 65536.0);
}

// Bayer's ordered pattern: each 4x4 block holds 16 evenly spaced numbers between 0 and 1, with
// close numbers far apart.
float bayer(ivec2 cell) {
    int crossed = cell.x ^ cell.y;
    int rank = 8 * (crossed & 1) + 4 * (cell.y & 1) + (crossed & 2) + ((cell.y & 2) >> 1);
    return (float(rank) + 0.5) / 16.0;
}

// Turns by the golden angle. However often it is applied, the directions stay evenly spread.
const mat2 goldenTurn = mat2(-0.737369, 0.675490, -0.675490, -0.737369);
