// Fits Lorentzian peaks to generated spectra with the Levenberg-Marquardt solver of C/C++ Minpack.
// packages: src:cminpack
// flags: -DNDEBUG -ffp-contract=off -Isrc/cminpack
#include <dpmpar.c>
#include <enorm.c>
#include <lmder.c>
#include <lmder1.c>
#include <lmpar.c>
#include <qrfac.c>
#include <qrsolv.c>
// minpackP.h defines abs as a macro, which conflicts with stdlib.h.
#undef abs
#include "driver.h"

// Each peak has three parameters: amplitude, center and half width.
enum { SAMPLE_COUNT = 256, PEAK_COUNT = 6, PARAMETER_COUNT = 3 * PEAK_COUNT,
       WORKSPACE_SIZE = 5 * PARAMETER_COUNT + SAMPLE_COUNT };

// Computes residuals (model minus spectrum) if mode is 1, and the column-major jacobian if mode is 2.
static int evaluate_model(void *spectrum, int sample_count, int parameter_count, const double *parameters,
                          double *residuals, double *jacobian, int stride, int mode)
{
  for (int i = 0; i < sample_count; i++) {
    double sum = 0;
    for (int j = 0; j < parameter_count; j += 3) {
      double inverse_width = 1 / parameters[j + 2], offset = (i - parameters[j + 1]) * inverse_width;
      double shape = 1 / (1 + offset * offset);
      sum += parameters[j] * shape;
      if (mode == 2) {
        double slope = 2 * parameters[j] * shape * shape * offset * inverse_width;
        jacobian[j * stride + i] = shape;
        jacobian[(j + 1) * stride + i] = slope;
        jacobian[(j + 2) * stride + i] = slope * offset;
      }
    }
    if (mode == 1)
      residuals[i] = sum - ((const double *)spectrum)[i];
  }
  return 0;
}

int main(int argc, char **argv)
{
  static double noise[SAMPLE_COUNT], spectrum[SAMPLE_COUNT], residuals[SAMPLE_COUNT], parameters[PARAMETER_COUNT];
  static double jacobian[SAMPLE_COUNT * PARAMETER_COUNT], workspace[WORKSPACE_SIZE];
  int pivots[PARAMETER_COUNT];
  uint64_t checksum = 0;
  for (int fit_count = argc > 1 ? atoi(argv[1]) : 1200; fit_count > 0; fit_count--) {
    for (int peak = 0; peak < PEAK_COUNT; peak++) {
      parameters[3 * peak] = get_random_float(1, 10);
      parameters[3 * peak + 1] = 28 + 40 * peak + get_random_float(-10, 10);
      parameters[3 * peak + 2] = get_random_float(3, 10);
    }
    for (int i = 0; i < SAMPLE_COUNT; i++)
      noise[i] = get_random_float(-0.1f, 0.1f);
    evaluate_model(noise, SAMPLE_COUNT, PARAMETER_COUNT, parameters, spectrum, NULL, 0, 1);
    // The initial estimate is the exact solution with a random error.
    for (int i = 0; i < PARAMETER_COUNT; i++)
      parameters[i] += get_random_float(-1, 1) * (i % 3 == 1 ? 3 : 0.4 * parameters[i]);
    int status = lmder1(evaluate_model, spectrum, SAMPLE_COUNT, PARAMETER_COUNT, parameters, residuals, jacobian,
                        SAMPLE_COUNT, 1e-8, pivots, workspace, WORKSPACE_SIZE);
    if (status < 1 || status > 4)
      return 1;
    for (int i = 0; i < PARAMETER_COUNT; i++)
      checksum = hash_integer(checksum, llround(1e6 * parameters[i]));
  }
  print_checksum(checksum);
  return 0;
}
