name: dengesiz
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.14
  - beautifulsoup4>=4.13,<5
  - imbalanced-learn>=0.14.1,<1
  - ipywidgets>=8.1.7,<9
  - jupyterlab>=4.4,<5
  - matplotlib>=3.10,<4
  - nbclient>=0.10,<1
  - nbconvert>=7.16,<8
  - nbformat>=5.10,<6
  - numpy>=2.2,<3
  - openpyxl>=3.1.5,<4
  - pandas>=3.0,<4
  - scikit-learn>=1.8,<2
  - scipy>=1.15,<2
  - tqdm>=4.67,<5
  - nbval>=0.11,<0.12
  - pytest>=8.4,<10
  - pytest-xdist>=3.6,<4
  - pyyaml>=6,<7
  - pip
  - pip:
      - python-calamine>=0.11,<1
      - .
