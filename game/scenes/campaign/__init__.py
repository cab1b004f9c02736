"""The screens of any campaign. They draw whatever pages its rules offer."""
