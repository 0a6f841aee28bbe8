// One axis of a Gaussian blur, for a stencil stage. Run it twice, the second time `transposed`.
// The file that includes this declares `radius` first: a const, so that the loop unrolls.

vec4 gaussianRow(float sigma) {
    // exp(-x^2 / 2 sigma^2) is q^(x^2), and the squares grow by the odd numbers: one exp will do.
    float q = exp(-0.5 / max(sigma * sigma, 1e-6));
    float growth = q;
    float weight = 1.0;
    float total = 1.0;
    vec4 sum = tap(0, 0);
    for (int x = 1; x <= radius; ++x) {
        weight *= growth;
        growth *= q * q;
        total += 2.0 * weight;
        sum += weight * (tap(-x, 0) + tap(x, 0));
    }
    return sum * (1.0 / total);
}
