"""Maximum probability and the layers that go with it."""
