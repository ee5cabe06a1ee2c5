// Fills and strokes generated curves with anti-aliasing and gradients in Anti-Grain Geometry.
// packages: src:agg
// flags: -DNDEBUG -ffp-contract=off -Isrc/agg/include -Isrc/agg/src
#include <agg_curves.cpp>
#include <agg_sqrt_tables.cpp>
#include <agg_trans_affine.cpp>
#include <agg_vcgen_dash.cpp>
#include <agg_vcgen_stroke.cpp>
#include <agg_conv_curve.h>
#include <agg_conv_dash.h>
#include <agg_conv_stroke.h>
#include <agg_conv_transform.h>
#include <agg_path_storage.h>
#include <agg_pixfmt_rgba.h>
#include <agg_rasterizer_scanline_aa.h>
#include <agg_renderer_scanline.h>
#include <agg_scanline_u.h>
#include <agg_span_allocator.h>
#include <agg_span_gradient.h>
#include <agg_span_interpolator_linear.h>
#include "driver.h"

enum { WIDTH = 800, HEIGHT = 600 };

static agg::rgba8 generate_color()
{
  uint32_t bits = get_random();
  return agg::rgba8(bits & 255, bits >> 8 & 255, bits >> 16 & 255, bits >> 24 | 128);
}

static void generate_outline(agg::path_storage &path)
{
  float radius = get_random_float(5, 70), values[6];
  path.remove_all();
  path.move_to(radius, 0);
  for (int count = 3 + get_random() % 5; count > 0; count--) {
    for (float &value : values)
      value = get_random_float(-radius, radius);
    if (get_random() % 3)
      path.curve4(values[0], values[1], values[2], values[3], values[4], values[5]);
    else
      path.line_to(values[0], values[1]);
  }
  path.close_polygon();
}

int main(int argc, char **argv)
{
  static agg::int8u pixels[WIDTH * HEIGHT * 4];
  int shape_count = argc > 1 ? atoi(argv[1]) : 2600;
  uint64_t checksum = 0;
  agg::rendering_buffer buffer(pixels, WIDTH, HEIGHT, WIDTH * 4);
  agg::pixfmt_rgba32 format(buffer);
  agg::renderer_base renderer(format);
  agg::rasterizer_scanline_aa<> rasterizer;
  agg::scanline_u8 scanline;
  agg::span_allocator<agg::rgba8> allocator;
  agg::path_storage path;
  rasterizer.clip_box(0, 0, WIDTH, HEIGHT);
  for (int i = 0; i < shape_count; i++) {
    generate_outline(path);
    agg::trans_affine matrix = agg::trans_affine_rotation(get_random_float(0, 6));
    double x = get_random_float(0, WIDTH), y = get_random_float(0, HEIGHT);
    matrix.translate(x, y);
    agg::conv_curve<agg::path_storage> curve(path);
    agg::conv_transform<decltype(curve)> outline(curve, matrix);
    rasterizer.add_path(outline);
    agg::rgba8 color = generate_color();
    if (i % 4)
      agg::render_scanlines_aa_solid(rasterizer, scanline, renderer, color);
    else {
      agg::trans_affine inverse = ~matrix;
      agg::span_interpolator_linear<> interpolator(inverse);
      agg::gradient_radial shape;
      agg::gradient_linear_color<agg::rgba8> colors(color, generate_color());
      agg::span_gradient<agg::rgba8, decltype(interpolator), decltype(shape), decltype(colors)>
        gradient(interpolator, shape, colors, 0, 60);
      agg::render_scanlines_aa(rasterizer, scanline, renderer, allocator, gradient);
    }
    if (i % 3) {
      agg::conv_stroke<decltype(outline)> stroke(outline);
      stroke.width(get_random_float(0.5f, 4));
      stroke.line_join(agg::round_join);
      rasterizer.add_path(stroke);
    } else {
      agg::conv_dash<decltype(outline)> dash(outline);
      dash.add_dash(8, 4);
      agg::conv_stroke<decltype(dash)> stroke(dash);
      rasterizer.add_path(stroke);
    }
    agg::render_scanlines_aa_solid(rasterizer, scanline, renderer, generate_color());
    if (i % 1000 == 999 || i == shape_count - 1)
      checksum = hash_bytes(checksum, pixels, sizeof pixels);
  }
  print_checksum(checksum);
  return 0;
}
