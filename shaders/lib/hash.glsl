// Random numbers from whole-number coordinates. Integer arithmetic gives every driver the same.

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
