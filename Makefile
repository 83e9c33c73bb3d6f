# Every target installs what it needs and runs in a throw-away QGIS profile.
# QGIS=conda or QGIS=debian chooses the QGIS; ARGS="..." goes to pytest, the demo or the benchmarks.

export QGIS
WITH_QGIS := bash .ci/with-qgis
VERSION = $(shell git show HEAD:metadata.txt | sed -n 's/^version=//p')

.PHONY: test demo bench coverage alarms quantities designs docs messages models zip lint

test:
	@$(WITH_QGIS) python -m pytest $(ARGS)

demo:
	@$(WITH_QGIS) python -m mapassay.resources.demo $(ARGS)

bench:
	@$(WITH_QGIS) python -m mapassay.tests.benchmarks $(ARGS)

coverage:
	@$(WITH_QGIS) python -m mapassay.tests.benchmarks.coverage $(ARGS)

alarms:
	@$(WITH_QGIS) python -m mapassay.tests.benchmarks.false_alarms $(ARGS)

quantities:
	@$(WITH_QGIS) python -m mapassay.tests.benchmarks.quantities $(ARGS)

designs:
	@$(WITH_QGIS) python -m mapassay.tests.benchmarks.designs $(ARGS)

docs:
	@$(WITH_QGIS) python -m mapassay.docs.write_reference

messages:
	@$(WITH_QGIS) python -m mapassay.i18n.catalogue

# Written by the oldest supported QGIS, so that every version reads them, and in English.
models:
	@QGIS=debian LANGUAGE=en LC_ALL=C.UTF-8 $(WITH_QGIS) python -m mapassay.resources.models.write_models

# Packs the last commit, less what .gitattributes leaves out.
zip:
	@mkdir -p dist
	git archive --prefix=mapassay/ --output=dist/mapassay-$(VERSION).zip HEAD

# mypy starts in the profile's plugin folder, where the checkout has the package's name.
lint:
	$(WITH_QGIS) ruff check .
	$(WITH_QGIS) ruff format --check .
	$(WITH_QGIS) sh -c 'cd "$$QGIS_PLUGINPATH" && PYTHONPATH= mypy --config-file mapassay/pyproject.toml -p mapassay'
