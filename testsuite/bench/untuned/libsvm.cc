// Trains support vector classifiers and regressions on generated sparse samples with LIBSVM, and predicts with them.
// packages: src:libsvm
// flags: -ffp-contract=off -Isrc/libsvm
#include <svm.cpp>
#include <vector>
#include "driver.h"

enum { CLASS_COUNT = 4, FEATURE_COUNT = 40, TRAINING_COUNT = 850, TEST_COUNT = 400 };

// Returns a noisy copy of centroid without its small features, terminated by index -1.
static std::vector<svm_node> generate_sample(const float *centroid)
{
  std::vector<svm_node> sample;
  for (int i = 0; i < FEATURE_COUNT; i++) {
    double value = centroid[i] + get_random_float(-0.6f, 0.6f);
    if (value > 0.1)
      sample.push_back({i + 1, value});
  }
  sample.push_back({-1, 0});
  return sample;
}

// Trains a model of svm_type on a new data set, and returns checksum updated with TEST_COUNT predictions.
static uint64_t train_and_predict(uint64_t checksum, int svm_type)
{
  float centroids[CLASS_COUNT][FEATURE_COUNT];
  for (auto &centroid : centroids)
    for (float &feature : centroid)
      feature = get_random_float(-0.1f, 0.4f);
  std::vector<std::vector<svm_node>> samples(TRAINING_COUNT);
  std::vector<svm_node *> rows;
  std::vector<double> labels;
  for (auto &sample : samples) {
    int label = get_random() % CLASS_COUNT;
    sample = generate_sample(centroids[label]);
    rows.push_back(sample.data());
    labels.push_back(label);
  }
  svm_problem problem{TRAINING_COUNT, labels.data(), rows.data()};
  // The defaults of svm-train.
  svm_parameter parameters{.svm_type = svm_type, .kernel_type = RBF, .degree = 3, .gamma = 1.0 / FEATURE_COUNT,
                           .cache_size = 100, .eps = 1e-3, .C = 1, .nu = 0.5, .p = 0.1, .shrinking = 1};
  if (svm_check_parameter(&problem, &parameters))
    exit(1);
  svm_model *model = svm_train(&problem, &parameters);
  checksum = hash_integer(checksum, svm_get_nr_sv(model));
  for (int i = 0; i < TEST_COUNT; i++) {
    auto sample = generate_sample(centroids[i % CLASS_COUNT]);
    checksum = hash_integer(checksum, llround(1000 * svm_predict(model, sample.data())));
  }
  svm_free_and_destroy_model(&model);
  return checksum;
}

int main(int argc, char **argv)
{
  int model_count = argc > 1 ? atoi(argv[1]) : 2;
  uint64_t checksum = 0;
  svm_set_print_string_function([](const char *) {});
  for (int i = 0; i < model_count; i++)
    checksum = train_and_predict(checksum, i % 2 ? EPSILON_SVR : C_SVC);
  print_checksum(checksum);
  return 0;
}
