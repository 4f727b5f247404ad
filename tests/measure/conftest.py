from tests.support.kernel_project import project, scripted

__all__ = ["project", "scripted"]
