"""A private PulseAudio with null sinks, for hearing what the game plays."""

import array
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

PROGRAMS = ("pulseaudio", "pactl", "parec")
SINKS = ("speakers", "headphones")
RATE = 8000


def is_installed():
    return all(map(shutil.which, PROGRAMS))


class SoundServer:
    """Programs given `environment` play into it, and it records each sink."""

    def __init__(self, parent=None):
        self._parent = parent

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="sound-", dir=self._parent))
        self._folder.chmod(0o755)
        self.socket = self._folder / "socket"
        self.environment = {
            "PULSE_SERVER": f"unix:{self.socket}",
            "PIPEWIRE_RUNTIME_DIR": str(self._folder),  # so that Qt finds no other server
        }
        private = {name: str(self._folder / "own") for name in ("HOME", "XDG_RUNTIME_DIR")}
        (self._folder / "own").mkdir(mode=0o700)
        self._own = {"PATH": os.environ["PATH"], **private, **self.environment}
        modules = [f"module-null-sink sink_name={sink}" for sink in (*SINKS, "unheard")]
        modules.append(f"module-native-protocol-unix socket={self.socket} auth-anonymous=1")
        server = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
        self._processes = []
        self._start([*server, *(f"--load={module}" for module in modules)], "server.log")
        while not self.socket.exists():
            if self._processes[0].poll() is not None:
                raise RuntimeError("pulseaudio did not start")
            time.sleep(0.02)
        self.control("set-default-sink", SINKS[0])
        # Recorders of the default source would be moved along with the default sink.
        self.control("set-default-source", "unheard.monitor")
        samples = ["--format=s16le", "--channels=1", f"--rate={RATE}", "--latency-msec=30"]
        for sink in SINKS:
            self._start(["parec", f"--device={sink}.monitor", *samples], sink)
        # An idle null sink works two seconds ahead, and would swallow the first sound.
        while not all((self._folder / sink).stat().st_size for sink in SINKS):
            time.sleep(0.02)
        return self

    def __exit__(self, *_):
        for process in reversed(self._processes):
            process.terminate()
            process.wait()
        shutil.rmtree(self._folder, ignore_errors=True)

    def control(self, *words):
        return subprocess.check_output(["pactl", *words], env=self._own, text=True)

    def streams(self):
        """How many streams programs hold open."""
        return len(self.control("list", "short", "sink-inputs").splitlines())

    def seconds_heard(self, sink=SINKS[0]):
        """For how long the sink has not been silent, to a hundredth of a second."""
        recorded = (self._folder / sink).read_bytes()
        levels = array.array("h", recorded[: len(recorded) // 2 * 2])
        step = RATE // 100
        return sum(max(levels[at : at + step]) > 30 for at in range(0, len(levels), step)) / 100

    def _start(self, command, output):
        with (self._folder / output).open("wb") as file:
            process = subprocess.Popen(
                command, env=self._own, stdout=file, stderr=subprocess.DEVNULL
            )
        self._processes.append(process)
