"""Lets Lightning be imported without pkg_resources, which its releases before 2.4 need for one idle call."""

from compatshim.kit.lightning.namespaces import lend_pkg_resources

__all__ = ["lend_pkg_resources"]
