"""Which source of packages ./bootstrap chooses. The system's tools are scripts that only log."""
import pathlib
import shutil
import subprocess
import tempfile
import unittest

CHECKOUT = pathlib.Path(__file__).resolve().parents[2]
REAL_TOOLS = "bash cmp cp dirname env grep mkdir mktemp rm sed".split()
CONDA = 'mkdir -p "$4/conda-meta"'


class Bootstrap(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(prefix="sungka-boot-")
        self.addCleanup(scratch.cleanup)
        self.root = pathlib.Path(scratch.name)
        self.clone = self.root / "clone"
        for folder in ("clone/tests", "bin"):
            (self.root / folder).mkdir(parents=True)
        for name in ("bootstrap", "environment.yml", "tests/environment.yml"):
            shutil.copy(CHECKOUT / name, self.clone / name)
        for name in REAL_TOOLS:
            (self.root / "bin" / name).symlink_to(shutil.which(name))
        self.tool("apt-get")
        self.tool("ctest")
        self.tool("nproc", "echo 8")
        self.cgroup("0::/", "memory.max", "max")
        self.tool("dpkg-query", "false")
        # The system's libraries are missing, so only a build folder of the clone's can be made.
        self.tool("cmake", 'case "$*" in *" build "*) ;; *) echo no toml >&2; false ;; esac')

    def tool(self, name, script=""):
        path = self.root / "bin" / name
        path.write_text(f'#!/bin/sh\necho "{name} $*" >>"{self.root}/log"\n{script}\n')
        path.chmod(0o755)

    def cgroup(self, membership, file, limit):
        self.tool("cat", f"""case "$*" in /proc/self/cgroup) echo {membership} ;;
            *{file}*) echo {limit} ;; esac; false""")

    def system(self, glibc, user="ana", groups="users", gibibytes=16):
        self.tool("getconf", f"""case $1 in PAGESIZE) echo 4096 ;;
            _PHYS_PAGES) echo {gibibytes << 18} ;; *) echo glibc {glibc} ;; esac""")
        self.tool("id", f'[ "$1" = -u ] && echo {int(user != "root")} || echo {groups}')

    def run_it(self, *words, **variables):
        (self.root / "log").write_text("")
        self.finished = subprocess.run(
            [self.clone / "bootstrap", *words], text=True, capture_output=True,
            env={"PATH": str(self.root / "bin"), **variables})
        return (self.root / "log").read_text()

    def test_root_on_debian_uses_apt_though_conda_is_there(self):
        self.system("2.36", "root")
        self.tool("conda", CONDA)
        log = self.run_it("build")
        self.assertIn("apt-get -q install", log)
        self.assertNotIn("conda", log)

    def test_an_older_system_uses_each_of_the_three_tools(self):
        self.system("2.35", "root")
        for name in ("conda", "mamba", "micromamba"):
            shutil.rmtree(self.clone / "build-env", ignore_errors=True)
            self.tool(name, CONDA)
            log = self.run_it("build")
            self.assertRegex(log, f"(?m)^{name} create .* --override-channels .* bubblewrap")
            self.assertIn(f"-DSUNGKA_ENVIRONMENT={self.clone}/build-env", log)
            self.assertNotIn("apt-get", log)

    def test_a_user_who_may_not_use_sudo_is_not_asked_for_a_password(self):
        self.system("2.36")
        self.tool("sudo", "false")
        self.tool("hidden-conda", CONDA)
        log = self.run_it("build", CONDA_EXE=str(self.root / "bin/hidden-conda"))
        self.assertIn("hidden-conda create", log)
        self.assertNotIn("sudo -v", log)

    def test_an_administrator_is_asked(self):
        self.system("2.36", groups="ana sudo")
        self.tool("sudo", '[ "$1" != -n ]')
        self.assertRegex(self.run_it("build"), "(?s)sudo -v.*sudo env .* install")

    def test_the_environment_is_installed_again_only_when_its_file_changes(self):
        self.system("2.35")
        self.tool("micromamba", CONDA)
        self.run_it("build")
        self.assertNotIn("micromamba", self.run_it("build"))
        self.assertRegex(self.run_it("test"), "micromamba install .* catch2")
        with open(self.clone / "environment.yml", "a") as file:
            file.write("  - zlib\n")
        self.assertRegex(self.run_it("build"), "micromamba install .* zlib")

    def test_libraries_that_the_user_installed_are_used(self):
        self.system("2.40")
        (self.root / "bin/apt-get").unlink()
        self.tool("cmake")
        self.tool("conda", CONDA)
        log = self.run_it("build")
        self.assertIn("cmake --build", log)
        self.assertNotIn("conda", log)

    def test_an_activated_environment_is_not_taken_for_the_system(self):
        self.system("2.35")
        for name in ("cmake", "c++"):
            self.tool(name)
        self.tool("conda", CONDA)
        self.assertIn("conda create", self.run_it("build", CONDA_PREFIX=str(self.root)))

    def test_a_failed_installation_does_not_hold_the_clone_to_conda(self):
        self.system("2.36", "root")
        self.tool("conda", CONDA + "; false")
        self.assertIn("conda create", self.run_it("build", "--conda"))
        self.assertNotIn("SUNGKA_ENVIRONMENT", self.run_it("build"))
        self.assertEqual(self.finished.returncode, 0)

    def test_a_path_with_a_blank_is_refused_before_conda_runs(self):
        self.system("2.35")
        self.tool("conda", CONDA)
        self.clone = self.clone.rename(self.root / "my clone")
        self.assertNotIn("conda create", self.run_it("build"))
        self.assertIn("a blank", self.finished.stderr)

    def test_no_more_compilers_run_than_the_memory_can_hold(self):
        for gibibytes, compilers in ((1, 1), (2, 1), (4, 2), (64, 8)):
            self.system("2.36", "root", gibibytes=gibibytes)
            self.assertIn(f"cmake --build build --parallel {compilers}\n", self.run_it("build"))

    def test_the_memory_limit_of_a_container_or_a_job_counts(self):
        self.system("2.36", "root", gibibytes=64)
        for membership, file in (("0::/", "cgroup//memory.max"),
                                 ("0::/job/step", "/job/memory.max"),
                                 ("4:memory:/docker/a", "cgroup/memory/memory.limit_in_bytes")):
            self.cgroup(membership, file, 5 << 30)
            self.assertIn("cmake --build build --parallel 3\n", self.run_it("build"))

    def test_an_environment_that_the_user_made_is_added_to(self):
        self.system("2.35")
        self.tool("conda", CONDA)
        (self.clone / "build-env/conda-meta").mkdir(parents=True)
        (self.clone / "build-env/java").touch()
        self.assertIn("conda install", self.run_it("build"))
        self.assertTrue((self.clone / "build-env/java").exists())

    def test_conda_on_too_old_a_system_is_refused_for_the_c_library(self):
        self.system("2.31")
        self.tool("conda", CONDA)
        self.assertNotIn("conda", self.run_it("build", "--conda"))
        self.assertIn("The C library is too old", self.finished.stderr)

    def test_with_no_source_it_says_what_to_install_and_changes_nothing(self):
        before = sorted(self.clone.rglob("*"))
        for glibc, advice in (("2.35", "Install micromamba"), ("2.36", "apt-get install g++"),
                              ("2.31", "glibc 2.34 or later")):
            self.system(glibc)
            self.assertNotIn("apt-get", self.run_it("run"))
            self.assertEqual(self.finished.returncode, 2)
            self.assertIn(advice, self.finished.stderr)
            self.assertIn("no toml", self.finished.stderr)
            self.assertEqual(sorted(self.clone.rglob("*")), before)


if __name__ == "__main__":
    unittest.main()
