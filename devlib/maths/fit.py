#!/usr/bin/env python3
"""Derive the maths library's constants and polynomials, and write the two headers that hold them.

Each polynomial is the minimax fit of lowest degree that meets its error target, found by Remez's
exchange on a dense Chebyshev grid. Needs mpmath and clang-format: `python3 fit.py [CLANG-FORMAT]`.
"""
import subprocess
import sys
from pathlib import Path

import mpmath as mp
from mpmath import cos, exp, log, mpf, pi, sin, sqrt

mp.mp.dps = 70
PRECISION = {"float": 24, "double": 53}
GRID = 240


def rounded(value, bits):
    with mp.workprec(bits):
        return +value


def literal(value, kind):
    text = float(rounded(value, PRECISION[kind])).hex()
    digits, exponent = text.split("p")
    return f"{digits.rstrip('0').rstrip('.')}p{exponent}{'f' if kind == 'float' else ''}"


def remez(samples, terms):
    """Fit (x, value, weight) samples; return the coefficients and the largest weighted error."""
    reference = [round(k * (len(samples) - 1) / terms) for k in range(terms + 1)]
    for _ in range(8):
        rows = [samples[index] for index in reference]
        system = [[x**n for n in range(terms)] + [(-1) ** k / w] for k, (x, _, w) in enumerate(rows)]
        *coefficients, level = mp.lu_solve(system, [value for _, value, _ in rows])
        errors = [(mp.polyval(coefficients[::-1], x) - value) * w for x, value, w in samples]
        worst = max(map(abs, errors))
        peaks = []
        for index, error in enumerate(errors):
            if not peaks or error * errors[peaks[-1]] < 0:
                peaks.append(index)
            elif abs(error) > abs(errors[peaks[-1]]):
                peaks[-1] = index
        while len(peaks) > terms + 1:
            peaks.pop(0 if abs(errors[peaks[0]]) < abs(errors[peaks[-1]]) else -1)
        if worst < 1.05 * abs(level) or len(peaks) <= terms:
            break
        reference = peaks
    return coefficients, worst


def fit(function, low, high, weight, centre, target):
    """`weight(x, value)` turns an error of the polynomial into a relative error of the result."""
    middle, radius = (mpf(low) + high) / 2, (mpf(high) - low) / 2
    points = [middle - radius * cos(pi * (k + 0.5) / GRID) for k in range(GRID)]
    values = map(function, points)
    samples = [(x - centre, value, abs(weight(x, value))) for x, value in zip(points, values)]
    failing, terms = 1, 4
    while (best := remez(samples, terms))[1] > target:
        failing, terms = terms, terms + 4
    while terms - failing > 1:
        attempt = remez(samples, (terms + failing) // 2)
        if attempt[1] > target:
            failing = (terms + failing) // 2
        else:
            best, terms = attempt, (terms + failing) // 2
    return best[0]


def relative(_, value):
    return 1 / value


def absolute(_, __):
    return 1


def expression(kind, function, low, high, weight=relative, centre=0, spare=2):
    """C++ for a fit whose error is `spare` bits below half an ulp."""
    target = mpf(2) ** -(PRECISION[kind] + spare)
    coefficients = fit(function, low, high, weight, centre, target)
    variable = f"x - {literal(centre, kind)}" if centre else "x"
    return f"horner({', '.join([variable] + [literal(c, kind) for c in coefficients])})"


def polynomial(name, meaning, function, low, high, kinds=tuple(PRECISION), **options):
    """`high` and the options may be dictionaries with a value for each kind."""
    text = f"// {meaning}\n"
    for kind in kinds:
        def chosen(value):
            return value[kind] if isinstance(value, dict) else value
        body = expression(kind, function, low, chosen(high), **{k: chosen(v) for k, v in options.items()})
        text += f"HELPER {kind} {name}({kind} x) {{ return {body}; }}\n"
    return text


def piecewise(name, meaning, function, edges, spare=1, **options):
    """A piece that holds a zero has it as a factor, which keeps the relative error small."""
    text = f"// {meaning}\n"
    for kind, bits in PRECISION.items():
        text += f"HELPER {kind} {name}({kind} x) {{\n"
        for low, high in zip(edges, edges[1:]):
            centre = mpf(low + high) / 2
            if function(low) * function(high) < 0:
                zero = mp.findroot(function, centre)
                upper = rounded(zero, bits)
                body = f"((x - {literal(upper, kind)}) - {literal(zero - upper, kind)}) * "
                body += expression(kind, lambda x: function(x) / (x - zero), low, high, centre=centre, spare=spare)
            else:
                body = expression(kind, function, low, high, centre=centre, spare=spare, **options)
            text += ("" if high == edges[-1] else f"if (x < {literal(mpf(high), kind)})") + f" return {body};\n"
        text += "}\n"
    return text


def pair(name, value):
    high = rounded(+value, 53)
    parts = f"{literal(high, 'double')}, {literal(value - high, 'double')}"
    return f"template <class T> constexpr Pair<T> {name} = constant<T>({parts});"


def by_format(value_for):
    return "by_format<T>(" + ", ".join(literal(value_for(bits), "double") for bits in (24, 53)) + ")"


def constants():
    named = dict(pi=pi, half_pi=pi / 2, two_over_pi=2 / pi, half_root_pi=sqrt(pi) / 2, log_pi=log(pi),
                 root_two=sqrt(2), twelfth=mpf(1) / 12, ln2=log(2), ln10=log(10), log2_e=1 / log(2),
                 log2_10=log(10, 2), log10_2=log(2, 10), log10_e=1 / log(10), euler_gamma=+mp.euler,
                 stirling_constant=(log(2 * pi) - 1) / 2)
    yield "\n".join(pair(name, value) for name, value in named.items()) + "\n"

    def third_part(bits):
        rest = pi / 2 - rounded(pi / 2, bits)
        return rounded(rest - rounded(rest, bits), bits)
    yield f"template <class T> constexpr T half_pi_third_part = {by_format(third_part)};\n"

    def short(bits):
        return rounded(log(2), bits - (8 if bits == 24 else 11))
    yield ("// log(2), with a high part whose product with any exponent is exact.\n"
           "template <class T> constexpr Pair<T> short_ln2 = "
           f"{{{by_format(short)}, {by_format(lambda bits: log(2) - short(bits))}}};\n")

    with mp.workprec(1400):
        digits = int(2 / pi * 2 ** (32 * 38))
    words = ", ".join(f"{digits >> 32 * k & 0xFFFFFFFF:#010x}" for k in reversed(range(39)))
    yield ("// The binary digits of 2 / pi, after some zeros.\nconstexpr int two_over_pi_padding = 32;\n"
           f"__attribute__((device)) constexpr u32 two_over_pi_bits[] = {{{words}}};\n")


def of_root(function):
    return lambda square: function(sqrt(square))


def odd_tail(name, meaning, function, limit, slope=1, **options):
    tail = of_root(lambda r: (function(r) / r - slope) / r**2)
    high = {kind: value**2 for kind, value in limit.items()} if isinstance(limit, dict) else limit**2
    return polynomial(name, f"({meaning} / r - {'1' if slope == 1 else 'pi'}) / x, where x = r^2", tail, 0, high,
                      weight=lambda x, value: x / (slope + x * value), **options)


def erfcx(x):
    return mp.hyperu(0.5, 0.5, x * x) / sqrt(pi) if x > 30 else exp(x * x) * mp.erfc(x)


def erfinv_at(w):
    """The inverse of erf where -log(1 - x^2) = w."""
    target = -w - log(1 + sqrt(-mp.expm1(-w)))
    return mp.findroot(lambda z: log(mp.erfc(z)) - target, sqrt(w) * 0.9)


def elementary():
    half = log(2) / 2 * 1.001
    yield polynomial("exp_tail", "(e^x - 1 - x) / x^2", lambda x: (mp.expm1(x) - x) / x**2, -half, half,
                     weight=lambda x, _: x * x / mp.expm1(x), spare=1)
    yield polynomial("exp2_tail", "(2^x - 1) / x", lambda x: (2**x - 1) / x, -0.5, 0.5,
                     weight=lambda x, _: x / 2**x)
    yield polynomial("exp10_tail", "(10^x - 1 - x log(10)) / x^2", lambda x: (10**x - 1 - x * log(10)) / x**2,
                     -0.151, 0.151, weight=lambda x, _: x * x / 10**x, spare=3)
    low, high, square = sqrt(0.5) - 1, sqrt(2) - 1, (6 - 4 * sqrt(2)) ** 2 * 1.001
    yield polynomial("log1p_tail", "(log(1 + x) - x) / x^2", lambda x: (log(1 + x) - x) / x**2, low, high,
                     kinds=["float"], weight=lambda x, _: x * x / log(1 + x))
    yield polynomial("log2_ratio", "log2(1 + x) / x", lambda x: log(1 + x, 2) / x, low, high,
                     kinds=["float"], spare=0.5)
    yield odd_tail("log_odd_tail", "2 atanh(r / 2)", lambda r: 2 * mp.atanh(r / 2), sqrt(square), spare=3)
    yield polynomial("log_fifth_tail", "(2 atanh(r / 2) - r - r^3 / 12) / r^5, where x = r^2",
                     of_root(lambda r: (2 * mp.atanh(r / 2) - r - r**3 / 12) / r**5), 0, square,
                     weight=lambda x, _: x * x, spare={"float": 9, "double": 12})
    yield odd_tail("sinh_tail", "sinh(r)", mp.sinh, 1.5)
    yield odd_tail("tanh_tail", "tanh(r)", mp.tanh, {"float": 0.7, "double": 0.9})
    yield odd_tail("sin_tail", "sin(r)", sin, 0.8)
    yield polynomial("cos_tail", "(cos(r) - 1 + x / 2) / x^2, where x = r^2",
                     lambda x: (cos(sqrt(x)) - 1 + x / 2) / x**2, 0, 0.64, weight=lambda x, _: x * x / cos(sqrt(x)))
    yield odd_tail("sinpi_tail", "sin(pi r)", mp.sinpi, 0.25, slope=pi)
    yield polynomial("cospi_tail", "(cos(pi r) - 1) / x, where x = r^2", lambda x: (mp.cospi(sqrt(x)) - 1) / x,
                     0, 1 / 16, weight=lambda x, value: x / (1 + x * value))
    yield polynomial("sin_of_turns", "sin(2 pi r) / r, where x = r^2", of_root(lambda r: mp.sinpi(2 * r) / r),
                     0, 1 / 16, kinds=["float"], spare=0)
    yield polynomial("cos_of_turns_tail", "(cos(2 pi r) - 1) / x, where x = r^2",
                     lambda x: (mp.cospi(2 * sqrt(x)) - 1) / x, 0, 1 / 16, kinds=["float"],
                     weight=lambda x, _: x, spare=0)
    yield odd_tail("asin_tail", "asin(r)", mp.asin, 0.5)
    yield odd_tail("atan_tail", "atan(r)", mp.atan, 1, spare=1.5)
    yield polynomial("rcbrt_estimate", "x^(-1/3), to 15 bits", lambda x: 1 / mp.cbrt(x), 0.5, 1,
                     spare={"float": -9, "double": -38})


def special():
    yield polynomial("erf_tail", "erf(r) / r - 1, where x = r^2", of_root(lambda r: mp.erf(r) / r - 1), 0, 1,
                     weight=lambda _, value: 1 / (1 + value), spare=1)
    yield polynomial("erfc_exponent", "-log(erfcx(x)), as precisely as erf needs it", lambda x: -log(erfcx(x)), 1,
                     {"float": 4, "double": 6}, weight=lambda x, _: mp.erfc(x), centre=mpf(1))

    def excess(q):
        x = 3 * (1 + q) / (1 - q)
        return (1 + 2 * x) * erfcx(x) - 1
    yield polynomial("erfcx_excess", "(1 + 2r) erfcx(r) - 1, where x = (r - 3) / (r + 3)", excess, -1, 1,
                     weight=absolute)
    yield polynomial("erfinv_slope", "(erfinv(r) / r - sqrt(pi) / 2) / x, where x = -log(1 - r^2)",
                     lambda w: (erfinv_at(w) / sqrt(-mp.expm1(-w)) - sqrt(pi) / 2) / w, 0, 4,
                     weight=lambda w, value: w / (sqrt(pi) / 2 + w * value), centre=mpf(2))
    yield piecewise("erfinv_far_excess", "erfinv(r) / sqrt(w) - 1, where w = -log(1 - r^2) and x = log(w)",
                    lambda x: erfinv_at(exp(x)) / exp(x / 2) - 1, [1.375, 2.5, 4, 6.625], weight=absolute, spare=3)
    yield polynomial("reciprocal_gamma_tail", "(1 / gamma(1 + x) - 1 - euler_gamma x) / x^2",
                     lambda x: (mp.rgamma(1 + x) - 1 - mp.euler * x) / x**2, -0.376, 0.626,
                     weight=lambda x, _: x, spare=4)
    yield polynomial("stirling_tail", "r (log(gamma(r)) - (r - 1/2) log(r) + r - log(2 pi) / 2), where x = r^-2",
                     lambda x: (lambda r: r * (mp.loggamma(r) - (r - 0.5) * log(r) + r - log(2 * pi) / 2))(x**-0.5),
                     0, 0.01, weight=lambda x, _: sqrt(x))


def hankel(order, x):
    """Hankel's P and Q."""
    angle, size = x - (2 * order + 1) * pi / 4, sqrt(pi * x / 2)
    j, y = mp.besselj(order, x), mp.bessely(order, x)
    return size * (j * cos(angle) + y * sin(angle)), size * (y * cos(angle) - j * sin(angle))


def bessel():
    def y0(x):
        return mp.bessely(0, x)

    def y1(x):
        return mp.bessely(1, x)
    yield polynomial("j0_tail", "(J0(r) - 1) / x, where x = r^2", lambda x: (mp.j0(sqrt(x)) - 1) / x, 0, 2.25)
    yield polynomial("j1_ratio", "J1(r) / r, where x = r^2", of_root(lambda r: mp.j1(r) / r), 0, 4)
    yield polynomial("y0_regular", "Y0(r) - 2 log(r) J0(r) / pi, where x = r^2",
                     of_root(lambda r: y0(r) - 2 / pi * log(r) * mp.j0(r)), 0, 0.25, weight=absolute, spare=4)
    yield polynomial("y1_regular", "(Y1(r) - 2 (log(r) J1(r) - 1 / r) / pi) / r, where x = r^2",
                     of_root(lambda r: (y1(r) - 2 / pi * (log(r) * mp.j1(r) - 1 / r)) / r), 0, 1, weight=absolute)
    yield piecewise("j0_middle", "J0(x) on [1.5, 8]", mp.j0, [1.5, 4, 7, 8])
    yield piecewise("j1_middle", "J1(x) on [2, 8]", mp.j1, [2, 5.5, 8])
    yield piecewise("y0_middle", "Y0(x) on [0.5, 8]", y0, [0.5, 1.25, 2.5, 5.5, 8])
    yield piecewise("y1_middle", "Y1(x) on [1, 8]", y1, [1, 1.75, 3.75, 7, 8])
    for n in (0, 1):
        yield polynomial(f"hankel_p{n}", f"Hankel's P of order {n} at r, where x = r^-2",
                         lambda x: hankel(n, x**-0.5)[0], 0, 1 / 64, spare=0)
        yield polynomial(f"hankel_q{n}", f"r times Hankel's Q of order {n} at r, where x = r^-2",
                         lambda x: hankel(n, x**-0.5)[1] / sqrt(x), 0, 1 / 64, weight=lambda x, _: sqrt(x), spare=0)
        yield polynomial(f"i{n}_tail", ["(I0(r) - 1)", "(I1(r) / r - 1/2)"][n] + " / x, where x = r^2",
                         of_root(lambda r: (mp.besseli(n, r) / r**n - 1 / mpf(1 + n)) / r**2), 0, 64, spare=1)
        yield polynomial(f"i{n}_far", f"sqrt(r) e^-r I{n}(r), where x = 1 / r",
                         lambda x: mp.besseli(n, 1 / x) * exp(-1 / x) / sqrt(x), 1 / 801, 1 / 8,
                         centre=mpf(1) / 16, spare=1)


def write(name, *groups):
    path = Path(__file__).with_name(name)
    body = "\n".join(part for group in groups for part in group)
    path.write_text("// Written by fit.py, which derives each polynomial by a minimax fit.\n"
                    f'#pragma once\n#include "core.h"\n\nnamespace maths {{\n\n{body}\n}} // namespace maths\n')
    subprocess.run([sys.argv[1] if sys.argv[1:] else "clang-format", "-i", path], check=True)


if __name__ == "__main__":
    write("polynomials.h", constants(), elementary(), special())
    write("bessel_polynomials.h", bessel())
