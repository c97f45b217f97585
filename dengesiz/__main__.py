"""`python -m dengesiz` ve `dengesiz` komutu."""

from .uygulama.giris import main

if __name__ == "__main__":
    raise SystemExit(main())
