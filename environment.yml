name: dengesiz
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.14
  - beautifulsoup4>=4.13.1,<5
  - imbalanced-learn>=0.14.1,<0.15
  - ipython>=7.34,<10
  - ipywidgets>=8.1.7,<8.2
  - jupyterlab>=4.6,<4.8
  - matplotlib>=3.11,<3.12
  - nbclient>=0.10,<1
  - nbconvert>=7.17,<7.19
  - nbformat>=5.10,<6
  - numpy>=2.4,<2.6
  - openpyxl>=3.1.5,<4
  - pandas>=3.0,<3.2
  - pillow>=10,<14
  - scikit-learn>=1.8,<1.10
  - scipy>=1.17,<1.19
  - tqdm>=4.67,<5
  - nbval>=0.11,<0.12
  - pytest>=8.4,<10
  - pytest-xdist>=3.6,<4
  - pyyaml>=6,<7
  - pip
  - pip:
      - python-calamine>=0.11,<1
      - .
