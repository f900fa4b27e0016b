"""Help for a host: when nobody arrives, and for guests in other cities."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QDir
from PySide6.QtWidgets import QLineEdit, QWidget

from mextrain.gui import widgets
from mextrain.gui.net.client import HttpClient, Reply
from mextrain.gui.pages.together.addresses import public_address
from mextrain.gui.pages.together.invitation import Invitation, LineToCopy
from mextrain.gui.widgets.button_row import button_row
from mextrain.gui.widgets.form_dialog import FormDialog
from mextrain.words.phrases import tr

if TYPE_CHECKING:
    from mextrain.gui.pages.together.hosting import Hosting

_TAILSCALE = {
    "darwin": "/Applications/Tailscale.app/Contents/MacOS/Tailscale",
    "linux": "sudo tailscale",
}.get(sys.platform, "tailscale")


class NobodyArrivesDialog(FormDialog):
    def __init__(self, hosting: Hosting, parent: QWidget) -> None:
        super().__init__(parent, 640, 560, title=tr("Trouble joining?"))
        hosting.destroyed.connect(self.reject)
        self.add_steps(
            self.tr(
                "The phone must be on the same Wi-Fi as this computer, not on mobile data. A guest "
                "network, or the Wi-Fi of a hotel or a club, often keeps devices apart. There, "
                "turn on one phone's hotspot and connect everyone to it, this computer too."
            ),
            self.tr("A VPN hides the home network. Turn it off, here and on the phone."),
            self._firewall(hosting.listener.port),
            self.tr(
                "If there is a list of addresses under the code, choose another, and scan the new "
                "code."
            ),
        )

    def _firewall(self, port: int) -> str:
        windows = self.tr(
            "If Windows' question about the game was cancelled, or not answered by an "
            "administrator, the game stays blocked. As an administrator, search the Start menu "
            "for “wf.msc”, and under Inbound Rules delete each rule for this program:\n{program}\n"
            "Then search for “Allow an app through Windows Firewall”, choose Change settings, add "
            "the program, and tick both boxes beside it."
        ).format(program=QDir.toNativeSeparators(QCoreApplication.applicationFilePath()))
        mac = self.tr(
            "In System Settings, allow Mexican Train under Network, Firewall, and under "
            "Privacy & Security, Local Network."
        )
        linux = self.tr("Allow TCP port {port} in this computer's firewall.").format(port=port)
        return {"win32": windows, "darwin": mac}.get(sys.platform, linux)


class OtherCitiesDialog(FormDialog):
    """Explains a tunnel, and sets the public address."""

    def __init__(self, hosting: Hosting, parent: QWidget) -> None:
        super().__init__(parent, 680, 560, title=tr("Other cities"))
        self._hosting, self._settings = hosting, hosting.context.settings
        hosting.destroyed.connect(self.reject)
        self._http = HttpClient(self)
        self._silent: str | None = None
        self._add_steps()
        self.address = QLineEdit(self._settings.public_address)
        self.address.setPlaceholderText("https://my-computer.example.ts.net")
        self.address.textChanged.connect(self._show_understood)
        caption = widgets.label(self.tr("Public address"), "strong")
        caption.setBuddy(self.address)
        self.use_button = widgets.button("", self._use, "primary")
        self.outcome = widgets.label(wrap=True)
        line = widgets.row((self.address, 1), self.use_button)
        self.outer.insertLayout(1, widgets.column(caption, line, self.outcome))
        self.use_button.setDefault(True)  # else Enter in the field would press Close
        self.address.setFocus()
        self._show_understood()

    def _add_steps(self) -> None:
        introduction = self.tr(
            "Someone far away needs a public address that leads to this computer. Tailscale Funnel "
            "gives you one, and your guests install nothing. These steps follow Tailscale's own "
            "instructions: we have not run them ourselves. Any other HTTPS tunnel or proxy that "
            "leads to port {port} will do as well."
        )
        port = self._hosting.listener.port
        self.column.addWidget(widgets.label(introduction.format(port=port), wrap=True))
        command = LineToCopy(self.tr("The line to paste"))
        command.show_text(f"{_TAILSCALE} funnel {port}")
        self.add_steps(
            self.tr("Get Tailscale from tailscale.com/download, open it, and sign in."),
            self.tr(
                "Open PowerShell on Windows, or Terminal on a Mac or Linux. Paste this line there, "
                "and press Enter. The first time, it shows a web address at which to allow Funnel."
            ),
            command,
            self.tr(
                "It shows an address that ends in ts.net. Enter that below. Leave that window "
                "open while you play. Next time, only step 2 is needed."
            ),
        )

    def _show_understood(self) -> None:
        self._http.cancel()
        self._silent = None
        typed = self.address.text().strip()
        address = public_address(typed)
        is_cleared = bool(self._settings.public_address) and not typed
        problem = "" if address or is_cleared else self.tr("That is not a web address.")
        widgets.grey_out(self.use_button, problem)
        self.use_button.setText(self.tr("Remove") if is_cleared else self.tr("Save and use"))
        understood = self.tr("Understood as {text}").format(text=address)
        self.outcome.setText(understood if address else typed and problem)
        widgets.set_role(self.outcome, "muted")

    def _use(self) -> None:
        address = public_address(self.address.text())
        if not self.use_button.isEnabled():
            return
        if address is None or address == self._silent:
            self._keep(address or "")
        else:
            widgets.show_note(self.outcome, self.tr("Connecting…"), "muted")
            # Only this table says "unknown token" for its own link. No token is sent.
            self._http.call(f"{address}{self._hosting.path}state", "", None, self._tried)

    def _tried(self, answer: Reply) -> None:
        address = public_address(self.address.text()) or ""
        if answer.cause == "unknown_token":
            self._keep(address)
            return
        self._silent = address
        self.use_button.setText(self.tr("Use it anyway"))
        text = self.tr("There is no answer at {address}. A new funnel can take ten minutes.")
        widgets.show_note(self.outcome, text.format(address=address), "danger")

    def _keep(self, address: str) -> None:
        self._settings.public_address = address
        self._hosting.listener.choose_origin(address)
        self.accept()
        if address and (window := self.parentWidget()):
            # This computer reaches its own Tailscale address even when nobody outside can.
            text = self.tr(
                "Now try it from outside: turn off Wi-Fi and Tailscale on your phone, and scan the "
                "code. If the table opens on mobile data, send your guests the new link."
            )
            widgets.tell(window, text)


class HostInvitation(Invitation):
    """With the ways to both kinds of help under it."""

    def __init__(self, hosting: Hosting) -> None:
        super().__init__(hosting.listener, hosting.path, self.tr("Scan to join"))
        self.help_button = widgets.button(
            self.tr("Trouble joining?"), lambda: NobodyArrivesDialog(hosting, self.window()).open()
        )
        self.cities_button = widgets.button(
            self.tr("Other cities") + "…", lambda: OtherCitiesDialog(hosting, self.window()).open()
        )
        self.buttons = button_row(self.help_button, self.cities_button, fills=True)
        self.body.addWidget(self.buttons)
