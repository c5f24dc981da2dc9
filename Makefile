# Needs Python, make, cc, sox and FFmpeg. Everything else is installed under .tools and .nox.
PYTHON ?= python3
NOX = PATH="$(CURDIR)/.tools/bin:$$PATH" .tools/bin/nox

.PHONY: check clusters laws test test-engine test-patches test-backports test-newer test-patch test-changed test-all first-half second-half test-windows demo docs benchmark matrix grid drift forks no-harm clean

check clusters demo docs benchmark drift forks no-harm test-windows: .tools/bin/nox
	$(NOX) -s $@

matrix grid: .tools/bin/nox
	$(NOX) -s $@ -- --again='$(AGAIN)'

test: .tools/bin/nox
	$(NOX) -s lint
	rm -rf .nox/ledger
	$(MAKE) -j2 test-patches test-backports
	$(MAKE) -j2 test-newer test-engine
	$(NOX) -s project

# Two at a time, because installing and importing leave a core idle.
test-engine: .tools/bin/nox
	$(NOX) -s install -- -m 'not whole_job'
	$(NOX) -s 'engine(oldest, 3.9)'
	$(NOX) -s 'engine(newest, 3.15)' -- -k 'import_hook or children or patcher or lazy_imports'
	$(NOX) -s clusters -- -m 'not whole_job'

test-patches test-backports test-newer: .tools/bin/nox
	$(NOX) -s $(@:test-%=%)

test-patch: .tools/bin/nox
	$(NOX) -s test-patch -- '$(ID)' $(STACK)

laws: .tools/bin/nox
	$(NOX) -s laws -- $(or $(STACK),newest) $(if $(UNPATCHED),--unpatched)

BASE ?= HEAD
test-changed: .tools/bin/nox
	$(NOX) -s test-changed -- '$(BASE)'

test-all: .tools/bin/nox
	rm -rf .nox/ledger
	$(MAKE) -k -j2 first-half second-half
	$(NOX) -s project

first-half second-half: .tools/bin/nox
	$(NOX) -t $@

.tools/bin/nox:
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet uv nox

clean:
	rm -rf .tools .nox .matrix .grid dist
