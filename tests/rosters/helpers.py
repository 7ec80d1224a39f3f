"""A club on a real server, for tests of class lists."""

import uuid


def new_name():
    return f"Zoë {uuid.uuid4().hex[:8]}"


class Class:
    """A private club."""

    def __init__(self, organiser, roster=None):
        self.clubs = organiser.sdk().clubs
        self.id = self.clubs.create("Algorithms", private=True).id
        self.path = f"/v1/clubs/{self.id}"
        if roster:
            self.load(roster)

    def load(self, roster, **how):
        report = self.clubs.import_roster(self.id, roster.encode(), **how)
        return [(line.change, line.member.id, line.member.name) for line in report.items]

    def codes(self):
        return [invitation.claim_code for invitation in self.clubs.invitations(self.id).items]
