// The quota reader, on trees like those that the kernel shows.
#include <boost/test/unit_test.hpp>
#include <climits>
#include <filesystem>
#include <fstream>
#include <map>

#include "platform/linux/cgroup.hpp"

namespace {

unsigned cpus_with(const std::string& groups, std::map<std::string, std::string> files) {
  namespace fs = std::filesystem;
  std::string root = fs::temp_directory_path() / "nqueens-XXXXXX";
  BOOST_REQUIRE(mkdtemp(root.data()) != nullptr);
  files["../../../proc/self/cgroup"] = groups;
  for (const auto& [name, text] : files) {
    const fs::path path = (fs::path(root) / "sys/fs/cgroup" / name).lexically_normal();
    fs::create_directories(path.parent_path());
    std::ofstream(path) << text << '\n';
  }
  const unsigned cpus = nq::platform::cgroup_cpus(root);
  fs::remove_all(root);
  return cpus;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(cpu_quota)

BOOST_AUTO_TEST_CASE(a_quota_rounds_up_to_whole_cpus) {
  BOOST_CHECK_EQUAL(cpus_with("0::/", {{"cpu.max", "200000 100000"}}), 2U);
  BOOST_CHECK_EQUAL(cpus_with("0::/", {{"cpu.max", "250000 100000"}}), 3U);
  BOOST_CHECK_EQUAL(cpus_with("0::/", {{"cpu.max", "1000 100000"}}), 1U);
}

BOOST_AUTO_TEST_CASE(the_least_of_nested_quotas_holds) {
  const auto nested = [](const char* job, const char* step) {
    return cpus_with("0::/job/step", {{"job/cpu.max", job}, {"job/step/cpu.max", step}, {"other/cpu.max", "1 1"}});
  };
  BOOST_CHECK_EQUAL(nested("400 100", "max 100"), 4U);
  BOOST_CHECK_EQUAL(nested("400 100", "800 100"), 4U);
  BOOST_CHECK_EQUAL(nested("400 100", "300 100"), 3U);
}

BOOST_AUTO_TEST_CASE(version_one_is_read_from_the_cpu_controller) {
  for (const std::string mount : {"cpu,cpuacct", "cpu"}) {
    BOOST_CHECK_EQUAL(
        cpus_with("5:cpuset:/other\n4:cpu,cpuacct:/job/step\n0::/", {{mount + "/job/cpu.cfs_quota_us", "600"},
                                                                     {mount + "/job/cpu.cfs_period_us", "100"},
                                                                     {mount + "/job/step/cpu.cfs_quota_us", "-1"},
                                                                     {mount + "/job/step/cpu.cfs_period_us", "100"},
                                                                     {mount + "/other/cpu.cfs_quota_us", "100"},
                                                                     {mount + "/other/cpu.cfs_period_us", "100"}}),
        6U);
  }
}

BOOST_AUTO_TEST_CASE(a_container_may_mount_its_own_group_as_the_top) {
  BOOST_CHECK_EQUAL(cpus_with("0::/docker/1f", {{"cpu.max", "500 100"}}), 5U);
  BOOST_CHECK_EQUAL(cpus_with("0::/docker/1f/inner", {{"cpu.max", "500 100"}, {"inner/cpu.max", "200 100"}}), 2U);
}

BOOST_AUTO_TEST_CASE(no_quota_and_nonsense_set_no_limit) {
  for (const char* text : {"max 100000", "", "100 0", "words", "0 100"}) {
    BOOST_CHECK_EQUAL(cpus_with("0::/", {{"cpu.max", text}}), UINT_MAX);
  }
  for (const char* groups : {"", "words", "0:", "0::no-slash"}) BOOST_CHECK_EQUAL(cpus_with(groups, {}), UINT_MAX);
}

BOOST_AUTO_TEST_SUITE_END()
